import { Badge } from '@mantine/core';
import { unwrap } from '@wakil/client';
import { MessagesSquare } from 'lucide-react';
import { api } from '../api/api';
import { useAgentNames } from '../api/lists';
import { NameCell, PagedList } from '../controls/list';
import { Page } from '../controls/page';
import { Empty, Loaded } from '../controls/states';
import { useAddress } from '../controls/use-address';
import { formatExactTime } from '../language/formats';
import { phrases } from '../language/language';
import { AgentFilter, ChoiceFilter, Filters, VisitorLink } from './filters';

const HANDED_OFF = phrases.conversations.handedToPerson;
const NONE = (
  <Empty icon={MessagesSquare} title={phrases.conversations.empty} text={phrases.conversations.emptyHint} />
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
        phrases.general.started,
        ({ id, startedAt }) => (
          <NameCell to={`/conversations/${agentId}/${id}`} name={formatExactTime(startedAt)} />
        ),
      ],
      [phrases.general.visitor, ({ sessionId }) => <VisitorLink sessionId={sessionId} />],
      [phrases.general.version, ({ agentVersion }) => agentVersion],
      [phrases.general.updated, ({ updatedAt }) => formatExactTime(updatedAt)],
      [
        phrases.general.status,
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
    <Page title={phrases.general.conversations}>
      <Loaded query={agents}>
        {() =>
          agentId ? (
            <>
              <Filters>
                <AgentFilter fallback={agentId} onChange={(id) => change({ agentId: id })} />
                <ChoiceFilter
                  label={phrases.general.status}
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
