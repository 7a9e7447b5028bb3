import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import type { TranscriptPath } from '@wakil/contracts';
import { api } from '../api/api';
import { type Column, List, NameCell } from '../controls/list';
import { Section } from '../controls/page';
import { Loaded } from '../controls/states';
import { phrases } from '../language/language';
import { RUN_COLUMNS } from './runs-page';

const WITHOUT_LINK: Column<Schemas['RunData']> = [
  phrases.general.action,
  (run) => <NameCell name={run.actionName} />,
];

export const useConversationRuns = (path: TranscriptPath) =>
  useQuery({
    queryKey: ['runs of', path],
    queryFn: () => unwrap(api.GET('/v1/conversations/{agentId}/transcripts/{id}/runs', { params: { path } })),
    refetchInterval: 5000,
  });

/** An operator sees which runs were made, but may not open them in the log. */
export function ConversationRuns({ readsLog, ...path }: TranscriptPath & { readsLog: boolean }) {
  const runs = useConversationRuns(path);
  const none = (
    <Section title={phrases.general.runs}>
      <Text c="dimmed">{phrases.conversations.noRuns}</Text>
    </Section>
  );
  return (
    <Loaded query={runs}>
      {({ items }) => (
        <List
          items={items}
          columns={readsLog ? RUN_COLUMNS : RUN_COLUMNS.with(0, WITHOUT_LINK)}
          empty={none}
        />
      )}
    </Loaded>
  );
}
