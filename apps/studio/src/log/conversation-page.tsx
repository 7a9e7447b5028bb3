import { Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import type { ChatMessage } from '@wakil/contracts';
import { useParams } from 'react-router';
import { api } from '../api/api';
import { ChatBox } from '../chat/chat-box';
import { language, t } from '../language/language';
import { WORDS } from '../language/words';
import { PagedList } from '../shell/list';
import { Page, Section } from '../shell/page';
import { Loaded } from '../shell/states';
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
    <Page title={WORDS.conversation} parent={[`/conversations?agentId=${agentId}`, WORDS.conversations]}>
      <div className="pair wide">
        <Section title={t('Transcript', 'Transkrip', '会話の記録')} about={agentId}>
          <Transcript agentId={agentId} id={id} />
        </Section>
        <Stack>
          <PagedList
            queryKey={['runs of', id]}
            read={(cursor) => readRuns({ agentId, conversationId: id, cursor })}
            columns={RUN_COLUMNS}
            empty={
              <Section title={WORDS.runs}>
                <Text c="dimmed">
                  {t(
                    'No action was run.',
                    'Tidak ada aksi yang dijalankan.',
                    '実行されたアクションはありません。',
                  )}
                </Text>
              </Section>
            }
          />
        </Stack>
      </div>
    </Page>
  );
}
