import { Badge } from '@mantine/core';
import { unwrap } from '@wakil/client';
import { MessagesSquare } from 'lucide-react';
import { api } from '../api/api';
import { useAgentNames } from '../api/lists';
import { formatExactTime } from '../language/formats';
import { t } from '../language/language';
import { WORDS } from '../language/words';
import { Named, PagedList } from '../shell/list';
import { Page } from '../shell/page';
import { Empty, Loaded } from '../shell/states';
import { useAddress } from '../shell/use-address';
import { AgentFilter, ChoiceFilter, Filters, VisitorLink } from './filters';

const HANDED_OFF = t('Handed to a person', 'Diserahkan ke petugas', '担当者へ引き継ぎ');
const NONE = (
  <Empty
    icon={MessagesSquare}
    title={t('No conversations', 'Tidak ada percakapan', '会話はありません')}
    text={t(
      'Your visitors’ chats are kept here.',
      'Obrolan pengunjung disimpan di sini.',
      '訪問者のチャットがここに残ります。',
    )}
  />
);

const Conversations = ({ agentId, handedOff }: { agentId: string; handedOff?: true }) => (
  <PagedList
    queryKey={['conversations', agentId, handedOff]}
    read={(cursor) =>
      unwrap(
        api.GET('/v1/conversations/{agentId}/transcripts', {
          params: { path: { agentId }, query: { cursor, handedOff } },
        }),
      )
    }
    empty={NONE}
    columns={[
      [
        WORDS.started,
        ({ id, startedAt }) => (
          <Named to={`/conversations/${agentId}/${id}`} name={formatExactTime(startedAt)} />
        ),
      ],
      [WORDS.visitor, ({ sessionId }) => <VisitorLink sessionId={sessionId} />],
      [WORDS.version, ({ agentVersion }) => agentVersion],
      [WORDS.updated, ({ updatedAt }) => formatExactTime(updatedAt)],
      [
        WORDS.status,
        (conversation) => (conversation.handedOff ? <Badge color="yellow">{HANDED_OFF}</Badge> : '–'),
      ],
    ]}
  />
);

export function ConversationsPage() {
  const agents = useAgentNames();
  const [address, change] = useAddress<'agentId' | 'only'>();
  const agentId = address.agentId ?? Object.keys(agents.data ?? {})[0];
  return (
    <Page title={WORDS.conversations}>
      <Loaded query={agents}>
        {() =>
          agentId ? (
            <>
              <Filters>
                <AgentFilter fallback={agentId} onChange={(id) => change({ agentId: id })} />
                <ChoiceFilter
                  label={WORDS.status}
                  options={{ handedOff: HANDED_OFF }}
                  value={address.only}
                  onChange={(only) => change({ only })}
                />
              </Filters>
              <Conversations agentId={agentId} handedOff={address.only ? true : undefined} />
            </>
          ) : (
            NONE
          )
        }
      </Loaded>
    </Page>
  );
}
