import type { ChatMessage } from '@wakil/contracts';
import { useState } from 'react';
import type { Snapshot } from './sent-messages';

/** The conversation after each of its turns so far. It is emptied when the preview starts again. */
export function useSnapshots(messages: ChatMessage[] | undefined, busy: boolean, expectsSecret?: boolean) {
  const [snapshots, setSnapshots] = useState<Snapshot[]>([]);
  if (!messages && snapshots.length) setSnapshots([]);
  if (messages && !busy && snapshots.at(-1)?.messages !== messages)
    setSnapshots([...snapshots, { messages, expectsSecret }]);
  return snapshots;
}
