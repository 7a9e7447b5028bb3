import { Button } from '@mantine/core';
import { unwrap } from '@wakil/client';
import { Eraser } from 'lucide-react';
import { api } from '../api/api';
import { announce, useChange } from '../api/cache';
import { useHasRole } from '../api/sign-in';
import { ask } from '../controls/buttons';
import { phrases } from '../language/language';

interface Target {
  sessionId: string;
  /** With it, a session that is gone can still be erased. */
  agentId: string;
}

/** Gives a function that asks, and then erases all that was done in a session. */
export function useEraseSession(onErased?: () => unknown): (target: Target) => void {
  const erase = useChange(async (body: Target) => {
    await unwrap(api.POST('/v1/sessions/erasures', { body }));
    announce(phrases.sessions.erased);
    await onErased?.();
  });
  return (target) =>
    ask({
      title: phrases.sessions.eraseQuestion,
      text: phrases.sessions.eraseWarning,
      yes: phrases.sessions.erase,
      onYes: () => erase.mutate(target),
    });
}

/** Only an admin gets it. */
export function EraseButton({
  sessionId,
  agentId,
  onErased,
}: Partial<Target> & { onErased?: () => unknown }) {
  const askToErase = useEraseSession(onErased);
  if (!useHasRole('admin') || !sessionId || !agentId) return null;
  return (
    <Button variant="default" leftSection={<Eraser />} onClick={() => askToErase({ sessionId, agentId })}>
      {phrases.sessions.eraseSession}
    </Button>
  );
}
