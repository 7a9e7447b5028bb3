import { Badge, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { isJsonObject, stringifyJson, textOf } from '@wakil/json';
import { api } from '../api/api';
import { Loaded } from '../controls/states';
import { phrases } from '../language/language';

const KINDS = {
  added: ['teal', phrases.general.added],
  removed: ['red', phrases.general.removed],
  changed: ['brand', phrases.general.changed],
};
const POSITION = /^flow\.nodes\[[^\]]+\]\.position/;
const POLICY = /^actions\[[^\]]+\]\.(lookups|rules|limits|confirm|approval|settle)\b/;
const BRIEF_LENGTH = 120;

/** A line for each setting, with no quotes or escapes, so that CEL and Liquid read as they were typed. */
function linesOf(value: unknown, path = ''): string[] {
  const members = isJsonObject(value) || Array.isArray(value) ? Object.entries(value) : [];
  if (!members.length) return [path ? `${path}: ${textOf(value)}` : textOf(value)];
  return members.flatMap(([name, member]) => linesOf(member, path ? `${path}.${name}` : name));
}

interface LineProps {
  value: unknown;
  colour: string;
  sign: string;
  isPolicy: boolean;
}

function DiffLine({ value, colour, sign, isPolicy }: LineProps) {
  if (value === undefined) return null;
  const brief = textOf(value);
  const line = `${sign} ${brief.slice(0, BRIEF_LENGTH)}`;
  return (
    <Text
      component="div"
      className="code wraps"
      fz="xs"
      px={8}
      py={3}
      bdrs="sm"
      bg={`var(--mantine-color-${colour}-light)`}
    >
      {isPolicy ? (
        `${sign} ${linesOf(value).join('\n  ')}`
      ) : brief.length > BRIEF_LENGTH ? (
        <details>
          <summary>{line}…</summary>
          {typeof value === 'string' ? value : stringifyJson(value, 2)}
        </details>
      ) : (
        line
      )}
    </Text>
  );
}

function Difference({ path, change, before, after }: Schemas['Difference']) {
  const [colour, name] = KINDS[change];
  return (
    <Stack gap={4}>
      <Group gap="xs" wrap="nowrap">
        <Badge color={colour}>{name}</Badge>
        <span className="code wraps">{path}</span>
      </Group>
      <DiffLine value={before} colour="red" sign="−" isPolicy={POLICY.test(path)} />
      <DiffLine value={after} colour="teal" sign="+" isPolicy={POLICY.test(path)} />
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

export const Differences = ({ differences }: Schemas['Diff']) => (
  <Stack>
    {differences.map(
      (difference) => POSITION.test(difference.path) || <Difference key={difference.path} {...difference} />,
    )}
    {differences.some(({ path }) => POSITION.test(path)) && (
      <Text c="dimmed">{phrases.versions.nodesMoved}</Text>
    )}
    {!differences.length && <Text c="dimmed">{phrases.versions.nothingDiffers}</Text>}
  </Stack>
);

export function Changes({ id, from, to }: { id: string; from?: number; to?: number }) {
  const diff = useDiff(id, from, to);
  return <Loaded query={diff}>{(loaded) => <Differences {...loaded} />}</Loaded>;
}
