import { Anchor, Badge, Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { X } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { api } from '../api/api';
import { useChange } from '../api/cache';
import { useHasRole } from '../api/sign-in';
import { AgentName } from '../controls/agent-name';
import { ask, IconButton } from '../controls/buttons';
import { Section } from '../controls/page';
import { Loaded } from '../controls/states';
import { AnswerDialog } from '../knowledge/answer-dialog';
import { formatCount, formatTime } from '../language/formats';
import { phrases } from '../language/language';

const AT_FIRST = 20;
const OTHER_WORDINGS = 3;

type Question = Schemas['UnansweredQuestion'];

interface AlikeQuestions {
  agentId: string;
  sources: string[];
  latest: Question;
  questions: Question[];
}

async function readGroups(agentIds: string[]): Promise<AlikeQuestions[]> {
  const lists = await Promise.all(
    agentIds.map(async (agentId) => {
      const { items, sources } = await unwrap(
        api.GET('/v1/conversations/{agentId}/unanswered/groups', { params: { path: { agentId } } }),
      );
      return items.map(({ questions }) => ({
        agentId,
        sources,
        questions,
        latest: questions[0] as Question,
      }));
    }),
  );
  return lists
    .flat()
    .sort(
      (one, other) =>
        other.questions.length - one.questions.length || other.latest.time.localeCompare(one.latest.time),
    );
}

const close = ({ agentId, questions }: AlikeQuestions) =>
  unwrap(
    api.POST('/v1/conversations/{agentId}/unanswered/close', {
      params: { path: { agentId } },
      body: { ids: questions.map(({ id }) => id) },
    }),
  );

function GroupRow({ group, onAnswer }: { group: AlikeQuestions; onAnswer: () => void }) {
  const { agentId, sources, latest, questions } = group;
  const others = [...new Set(questions.map(({ text }) => text))].slice(1, 1 + OTHER_WORDINGS);
  const dismiss = useChange(close);
  const { dismiss: yes, dismissQuestion: title } = phrases.answers;
  return (
    <Group role="group" aria-label={latest.text} justify="space-between" wrap="nowrap" align="start">
      <Badge color="gray" flex="none">
        {formatCount(questions.length)}
      </Badge>
      <Stack gap={0} flex={1} miw={0}>
        <Anchor component={Link} to={`/conversations/${agentId}/${latest.conversationId}`} size="sm" truncate>
          {latest.text}
        </Anchor>
        <Text size="xs" c="dimmed" lineClamp={2} className="wraps">
          <AgentName id={agentId} /> · {[formatTime(latest.time), ...others].join(' · ')}
        </Text>
      </Stack>
      {useHasRole('builder') && (
        <Group gap={4} flex="none">
          {sources.length ? (
            <Button size="compact-sm" variant="light" onClick={onAnswer}>
              {phrases.answers.answerIt}
            </Button>
          ) : (
            <Anchor component={Link} to={`/agents/${agentId}/actions`} size="xs">
              {phrases.answers.needsKnowledge}
            </Anchor>
          )}
          <IconButton
            icon={X}
            label={yes}
            onClick={() => ask({ title, text: latest.text, yes, onYes: () => dismiss.mutate(group) })}
          />
        </Group>
      )}
    </Group>
  );
}

export function Unanswered({ agentIds }: { agentIds: string[] }) {
  const groups = useQuery({ queryKey: ['unanswered', agentIds], queryFn: () => readGroups(agentIds) });
  const [shown, setShown] = useState(AT_FIRST);
  const [answered, setAnswered] = useState<AlikeQuestions>();
  return (
    <Section title={phrases.dashboard.unanswered} about={phrases.dashboard.unansweredHint}>
      <Loaded query={groups}>
        {(items) => (
          <Stack gap="sm">
            {items.slice(0, shown).map((group) => (
              <GroupRow key={group.latest.id} group={group} onAnswer={() => setAnswered(group)} />
            ))}
            {items.length > shown && (
              <Button variant="default" w="fit-content" onClick={() => setShown(shown * 3)}>
                {phrases.general.showMore}
              </Button>
            )}
            {!items.length && <Text c="dimmed">{phrases.dashboard.noUnanswered}</Text>}
          </Stack>
        )}
      </Loaded>
      {answered && (
        <AnswerDialog
          sources={answered.sources}
          answer={{ question: answered.latest.text }}
          onSaved={() => close(answered)}
          onClose={() => setAnswered(undefined)}
        />
      )}
    </Section>
  );
}
