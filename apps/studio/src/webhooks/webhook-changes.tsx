import { Stack, Text, Title } from '@mantine/core';
import { type Schemas, unwrap } from '@wakil/client';
import type { ConfigData } from '@wakil/contracts';
import { api } from '../api/api';
import { useActorName } from '../api/lists';
import { NameCell, PagedList } from '../controls/list';
import { formatExactTime } from '../language/formats';
import { phrases } from '../language/language';

type Entry = Schemas['ListedEntry'];

const CHANGES: Record<string, string> = {
  'wakil.config.saved': phrases.webhooks.wasSaved,
  'wakil.config.stopped': phrases.webhooks.wasPaused,
  'wakil.config.resumed': phrases.webhooks.wasResumed,
  'wakil.config.tested': phrases.webhooks.wasTested,
  'wakil.config.rotated': phrases.webhooks.wasRotated,
  'wakil.config.replayed': phrases.webhooks.wasReplayed,
  'wakil.config.deleted': phrases.webhooks.wasDeleted,
};

const dataOf = ({ data }: Entry) => data as unknown as ConfigData;
/** All that Wakil does to a webhook by itself is to disable it. */
const isByWakil = (entry: Entry) => dataOf(entry).actor === 'system';
const wordingOf = (entry: Entry) =>
  isByWakil(entry) ? phrases.webhooks.wasDisabled : (CHANGES[entry.type] ?? entry.type);

/** What the log says was done to a webhook. */
export function WebhookChanges({ id }: { id: string }) {
  const nameOf = useActorName();
  const query = { subject: `webhook/${id}`, limit: 10 };
  return (
    <Stack component="section" aria-label={phrases.webhooks.changes} gap="xs">
      <Title order={2}>{phrases.webhooks.changes}</Title>
      <PagedList
        queryKey={['entries', query]}
        read={(cursor) => unwrap(api.GET('/v1/audit/entries', { params: { query: { ...query, cursor } } }))}
        empty={<Text c="dimmed">{phrases.general.none}</Text>}
        columns={[
          [phrases.webhooks.event, (entry) => <NameCell name={wordingOf(entry)} note={dataOf(entry).host} />],
          [phrases.webhooks.changedBy, (entry) => (isByWakil(entry) ? 'Wakil' : nameOf(dataOf(entry).actor))],
          [phrases.models.when, ({ time }) => formatExactTime(time)],
        ]}
      />
    </Stack>
  );
}
