import { Alert, Button, Group, Modal, Stack, Text } from '@mantine/core';
import { ApiError, type Schemas } from '@wakil/client';
import { useState } from 'react';
import { announce, cache } from '../api/cache';
import { FormDialog } from '../forms/form-frame';
import { TextField } from '../forms/inputs';
import { useForm } from '../forms/use-form';
import { phrases } from '../language/language';
import { wordFault } from '../language/wording';
import { Facts } from '../runs/facts';
import { QuoteView } from '../runs/quote-view';
import { type Aftermath, aftermathOf } from './aftermath';
import { type Answer, ANSWER_NAMES, sendAnswer } from './answers';

const CONSEQUENCES: Record<Answer, string> = {
  approve: phrases.decisions.approveHint,
  reject: phrases.decisions.rejectHint,
  completed: phrases.decisions.settleHint,
  error: phrases.decisions.settleHint,
};

export interface Answering {
  answer: Answer;
  /** As it was when its button was pressed. The list goes on changing behind the dialog. */
  run: Schemas['OpenRun'];
}

export function AnswerDialog({
  answer,
  run,
  isStillOpen,
  onClose,
}: Answering & { isStillOpen: () => Promise<boolean>; onClose: () => void }) {
  const form = useForm<{ note?: string }>({});
  const [aftermath, setAftermath] = useState<Aftermath>();
  const title = `${ANSWER_NAMES[answer]}: ${run.actionName}`;

  async function attempt(note?: string): Promise<Aftermath> {
    const wasOpen = await isStillOpen();
    try {
      const reply = await sendAnswer(answer, run, note);
      return aftermathOf(answer, reply, wasOpen && !reply.alreadyDecidedBy);
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'conflict') throw error;
      return { isAsMeant: false, text: phrases.aftermath.opposite, detail: wordFault(error) };
    }
  }
  const submit = () =>
    form.submit(async ({ note }) => {
      const outcome = await attempt(note);
      void cache.invalidateQueries();
      if (outcome.isAsMeant) {
        announce(outcome.text);
        onClose();
      } else setAftermath(outcome);
    });

  if (aftermath)
    return (
      <Modal opened title={title} onClose={onClose}>
        <Stack>
          <Alert color="yellow" p="sm">
            <Text fw={500}>{aftermath.text}</Text>
            {aftermath.detail && <Text className="wraps">{aftermath.detail}</Text>}
          </Alert>
          <Group justify="end">
            <Button onClick={onClose}>{phrases.keys.done}</Button>
          </Group>
        </Stack>
      </Modal>
    );
  return (
    <FormDialog title={title} form={form} submit={ANSWER_NAMES[answer]} onSubmit={submit} onClose={onClose}>
      <QuoteView quote={run.quote} />
      <Facts facts={[[phrases.conversations.account, run.account]]} />
      <Text c="dimmed">{CONSEQUENCES[answer]}</Text>
      <TextField
        rows={2}
        label={phrases.decisions.note}
        description={phrases.decisions.noteHint}
        field={form.at('note')}
      />
    </FormDialog>
  );
}
