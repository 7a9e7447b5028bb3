import { Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import type { ChatMessage } from '@wakil/contracts';
import { useParams } from 'react-router';
import { api } from '../api/api';
import { ChatBox } from '../chat/chat-box';
import { PagedList } from '../controls/list';
import { Page, Section } from '../controls/page';
import { Loaded } from '../controls/states';
import { language, phrases } from '../language/language';
import { ModelFaults } from './model-faults';
import { readRuns, RUN_COLUMNS } from './runs-page';

export function Transcript(path: { agentId: string; id: string }) {
  const transcript = useQuery({
    queryKey: ['transcript', path],
    queryFn: () => unwrap(api.GET('/v1/conversations/{agentId}/transcripts/{id}', { params: { path } })),
  });
  return (
    <Loaded query={transcript}>
      {({ messages }) => (
        <ChatBox framed language={language} messages={messages as unknown as ChatMessage[]} />
      )}
    </Loaded>
  );
}

export function ConversationPage() {
  const { agentId = '', id = '' } = useParams();
  return (
    <Page
      title={phrases.general.conversation}
      parent={[`/conversations?agentId=${agentId}`, phrases.general.conversations]}
    >
      <div className="pair wide">
        <Section title={phrases.conversations.transcript} about={agentId}>
          <Transcript agentId={agentId} id={id} />
        </Section>
        <Stack>
          <PagedList
            queryKey={['runs of', id]}
            read={(cursor) => readRuns({ agentId, conversationId: id, cursor })}
            columns={RUN_COLUMNS}
            empty={
              <Section title={phrases.general.runs}>
                <Text c="dimmed">{phrases.conversations.noRuns}</Text>
              </Section>
            }
          />
          <ModelFaults agentId={agentId} subject={id} />
        </Stack>
      </div>
    </Page>
  );
}
