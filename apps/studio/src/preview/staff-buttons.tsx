import { Button, Group, Stack, Text } from '@mantine/core';
import type { ChatMessage, Need, Wait } from '@wakil/contracts';
import { type Answer, ANSWER_NAMES, ANSWERS_TO } from '../inbox/answers';
import { phrases } from '../language/language';

const NEEDS: Partial<Record<Wait, Need>> = { approval: 'approval', result: 'settling' };

interface Props {
  messages: ChatMessage[];
  busy: boolean;
  onAnswer: (answer: Answer, runId: string) => void;
}

/** The builder plays the operator, or the API, for each card that waits for one. */
export const StaffButtons = ({ messages, busy, onAnswer }: Props) =>
  messages.map((message) => {
    if (message.role !== 'activity' || message.activityType !== 'wakil.card') return null;
    const { runId, name, waitingFor } = message.content;
    const needs = waitingFor && NEEDS[waitingFor];
    if (!runId || !needs) return null;
    return (
      <Stack key={message.id} gap={6} px="sm" py="xs" bg="var(--soft)" role="group" aria-label={name}>
        <Text size="xs">{phrases.preview.answerAsOperator(name)}</Text>
        <Group gap="xs">
          {ANSWERS_TO[needs].map((answer) => (
            <Button
              key={answer}
              size="xs"
              variant="default"
              disabled={busy}
              onClick={() => onAnswer(answer, runId)}
            >
              {ANSWER_NAMES[answer]}
            </Button>
          ))}
        </Group>
      </Stack>
    );
  });
