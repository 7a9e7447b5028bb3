import { Anchor, Badge, Button, Group, Stack, Text } from '@mantine/core';
import type { Schemas } from '@wakil/client';
import type { GapReason } from '@wakil/contracts';
import { useState } from 'react';
import { Link } from 'react-router';
import { formatCount, formatExactTime } from '../language/formats';
import { phrases } from '../language/language';
import { DecisionView } from '../runs/decision-view';
import { RunBadge } from '../runs/run-badge';

const FIRST = 5;
const MORE = 50;

const GAPS: Record<GapReason, string> = {
  erased: phrases.replay.erased,
  new_argument: phrases.replay.newArgument,
  masked_value: phrases.replay.masked,
  context_not_logged: phrases.replay.contextNotLogged,
  lookup_changed: phrases.replay.lookupChanged,
  lookup_not_answered: phrases.replay.lookupNotAnswered,
  too_costly: phrases.replay.tooCostly,
};

function countsByGap(items: Schemas['ReplayedRun'][]): [text: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { reason, name } of items.flatMap(({ gap }) => gap ?? [])) {
    const text = name ? `${GAPS[reason]}: ${name}` : GAPS[reason];
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  return [...counts];
}

export function ReplayView({ runs, passed, refused, cannotTell, items }: Schemas['Replay']) {
  const [shown, setShown] = useState(FIRST);
  if (!runs) return <Text role="status">{phrases.replay.noRuns}</Text>;
  const refusals = items.filter(({ verdict }) => verdict === 'refused');
  return (
    <Stack gap="sm">
      <Group gap={6} role="status">
        <Text mr={4}>{phrases.replay.tried(formatCount(runs))}</Text>
        <Badge color={refused ? 'red' : 'gray'}>{phrases.replay.refused(formatCount(refused))}</Badge>
        <Badge color={passed ? 'teal' : 'gray'}>{phrases.replay.passed(formatCount(passed))}</Badge>
        <Badge color={cannotTell ? 'yellow' : 'gray'}>
          {phrases.replay.cannotTell(formatCount(cannotTell))}
        </Badge>
      </Group>
      {countsByGap(items).map(([text, count]) => (
        <Text key={text} c="dimmed" className="wraps">
          {formatCount(count)} × {text}
        </Text>
      ))}
      <div>
        {refusals.slice(0, shown).map((run) => (
          <Stack key={run.id} gap={6} className="record">
            <Group gap="xs">
              <Anchor component={Link} to={`/runs/${run.id}`} target="_blank" size="sm">
                {formatExactTime(run.startedAt)}
              </Anchor>
              <RunBadge {...run} />
            </Group>
            {run.decision && <DecisionView decision={run.decision} />}
          </Stack>
        ))}
      </div>
      {refusals.length > shown && (
        <Button variant="default" w="fit-content" onClick={() => setShown(shown + MORE)}>
          {phrases.general.showMore}
        </Button>
      )}
    </Stack>
  );
}
