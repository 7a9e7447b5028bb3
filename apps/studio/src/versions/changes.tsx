import { Badge, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import type { Agent } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { api } from '../api/api';
import { Loaded } from '../controls/states';
import type { Draft } from '../draft/use-draft';
import { phrases } from '../language/language';
import { titleOf } from '../language/titles';
import { changedLines, linesOf } from './changed-lines';

const KINDS = {
  added: ['teal', phrases.general.added],
  removed: ['red', phrases.general.removed],
  changed: ['brand', phrases.general.changed],
};
const POSITION = /^flow\.nodes\[[^\]]+\]\.position/;

const CONTEXT_LINES = 2;

function Lines({ lines, sign = ' ', colour }: { lines: string[]; sign?: string; colour?: string }) {
  if (!lines.length) return null;
  const look = colour ? { bg: `var(--mantine-color-${colour}-light)` } : { c: 'dimmed' };
  return (
    <Text className="code wraps" fz="xs" px={8} py={3} bdrs="sm" style={{ whiteSpace: 'pre-wrap' }} {...look}>
      {`${sign} ${lines.join('\n  ')}`}
    </Text>
  );
}

function Difference({ path, change, before, after, title }: Schemas['Difference'] & { title: string }) {
  const [colour, name] = KINDS[change];
  const [old, now] = [linesOf(before, path), linesOf(after, path)];
  // The text "200" and the number would read the same.
  const { above, removed, added, below } =
    change === 'changed' && old.join() === now.join()
      ? changedLines([stringifyJson(before)], [stringifyJson(after)])
      : changedLines(old, now);
  return (
    <Stack gap={4}>
      <Group gap="xs" wrap="nowrap">
        <Badge color={colour} flex="none">
          {name}
        </Badge>
        <Text fw={500} className="wraps">
          {title}
        </Text>
      </Group>
      <Lines lines={above.slice(-CONTEXT_LINES)} />
      <Lines lines={removed} colour="red" sign="−" />
      <Lines lines={added} colour="teal" sign="+" />
      <Lines lines={below.slice(0, CONTEXT_LINES)} />
    </Stack>
  );
}

/** From the published version to the saved draft, unless versions are named. */
export const useDiff = (id: string, from?: number, to?: number) =>
  useQuery({
    queryKey: ['diff', id, from, to],
    queryFn: () => unwrap(api.GET('/v1/agents/{id}/diff', { params: { path: { id }, query: { from, to } } })),
    gcTime: 0,
  });

/** `draft` gives the actions their names. Its lists may be in another order than those that were compared. */
export function Differences({ differences, draft }: Schemas['Diff'] & { draft: Agent }) {
  const names = { actions: draft.actions?.map(({ id, name }) => ({ id, name })) };
  return (
    <Stack>
      {differences.map(
        (difference) =>
          POSITION.test(difference.path) || (
            <Difference
              key={`${difference.change} ${difference.path}`}
              title={titleOf(difference.path, names)}
              {...difference}
            />
          ),
      )}
      {differences.some(({ path }) => POSITION.test(path)) && (
        <Text c="dimmed">{phrases.versions.nodesMoved}</Text>
      )}
      {!differences.length && <Text c="dimmed">{phrases.versions.nothingDiffers}</Text>}
    </Stack>
  );
}

export function Changes({ draft, from, to }: { draft: Draft; from?: number; to?: number }) {
  const diff = useDiff(draft.id, from, to);
  return <Loaded query={diff}>{(loaded) => <Differences {...loaded} draft={draft.form.value} />}</Loaded>;
}
