import { Button } from '@mantine/core';
import { type Schemas, unwrap } from '@wakil/client';
import type { Action } from '@wakil/contracts';
import { History } from 'lucide-react';
import { useState } from 'react';
import { api } from '../api/api';
import { Section } from '../controls/page';
import type { Draft } from '../draft/use-draft';
import { ErrorAlert } from '../forms/form-frame';
import { useForm } from '../forms/use-form';
import { phrases } from '../language/language';
import { ReplayView } from './replay-view';

interface Props {
  draft: Draft;
  action: Action;
  title?: string;
}

/** The server tries the rules that are saved, so the draft is saved first. */
export function ReplaySection({ draft, action, title = phrases.replay.title }: Props) {
  const attempt = useForm({});
  const [last, setLast] = useState<{ action: Action; replay: Schemas['Replay'] }>();
  async function run() {
    setLast(undefined);
    if (draft.isDirty && !(await draft.save())) return;
    const query = { agentId: draft.id, actionId: action.id };
    setLast({ action, replay: await unwrap(api.GET('/v1/audit/replay', { params: { query } })) });
  }
  return (
    <Section
      title={title}
      about={phrases.replay.hint}
      control={
        <Button
          variant="light"
          leftSection={<History />}
          loading={attempt.isBusy}
          onClick={() => void attempt.submit(run)}
        >
          {phrases.replay.check}
        </Button>
      }
    >
      <ErrorAlert>
        {attempt.failure ?? (attempt.faults.length > 0 && phrases.forms.fixMarkedFields)}
      </ErrorAlert>
      {last?.action === action && <ReplayView {...last.replay} />}
    </Section>
  );
}
