import { Stack } from '@mantine/core';
import { NEEDS } from '@wakil/contracts';
import { useMatch, useNavigate, useParams } from 'react-router';
import { useHasRole } from '../api/sign-in';
import { ChannelBadge } from '../channels/channel-badge';
import { AgentName } from '../controls/agent-name';
import { Page, Section } from '../controls/page';
import { Loaded } from '../controls/states';
import { DeskButtons, ReplyBox } from '../inbox/desk';
import { HandoffBadge } from '../inbox/handoff-badge';
import { NotesSection } from '../inbox/notes-section';
import { OpenRuns } from '../inbox/open-runs';
import { Undelivered } from '../inbox/undelivered';
import { VisitorSection } from '../inbox/visitor-section';
import { phrases } from '../language/language';
import { ChatFaults, DeliveryLog } from './chat-faults';
import { ConversationRuns } from './conversation-runs';
import { EraseButton } from './erase-session';
import { SaveAsTest } from './save-as-test';
import { Messages, useTranscript } from './transcript';

/** Each role gets the parts that it may use. */
export function ConversationPage() {
  const { agentId = '', id = '' } = useParams();
  const query = useTranscript({ agentId, id });
  const isInInbox = useMatch('/inbox/*');
  const readsLog = useHasRole('auditor', 'builder');
  const builds = useHasRole('builder');
  // A preview has no visitor to write to.
  const operates = useHasRole('operator') && !!query.data?.sessionId;
  const navigate = useNavigate();
  const parent: [string, string] = isInInbox
    ? ['/inbox', phrases.inbox.title]
    : [`/conversations?agentId=${agentId}`, phrases.general.conversations];
  return (
    <Page
      title={phrases.general.conversation}
      parent={parent}
      badges={
        <>
          <ChannelBadge channel={query.data?.channel} />
          {query.data?.handoff && <HandoffBadge {...query.data.handoff} />}
        </>
      }
      buttons={
        <>
          {builds && <SaveAsTest agentId={agentId} id={id} />}
          {operates && query.data && <DeskButtons transcript={query.data} />}
          {!isInInbox && (
            <EraseButton
              sessionId={query.data?.sessionId}
              agentId={agentId}
              onErased={() => navigate(parent[0])}
            />
          )}
        </>
      }
    >
      <Loaded query={query}>
        {(transcript) => (
          <div key={id} className="pair wide">
            <Section title={phrases.conversations.transcript} about={<AgentName id={agentId} />}>
              <Stack h="max(260px, 100dvh - 380px)">
                <Messages transcript={transcript} />
              </Stack>
              {operates && <ReplyBox transcript={transcript} />}
            </Section>
            <Stack>
              {operates &&
                NEEDS.map((needs) => (
                  <OpenRuns key={needs} needs={needs} agentId={agentId} conversationId={id} />
                ))}
              {operates && transcript.channel && <Undelivered agentId={agentId} conversationId={id} />}
              {operates && <VisitorSection agentId={agentId} id={id} />}
              <NotesSection transcript={transcript} mayAdd={operates} />
              <ConversationRuns agentId={agentId} id={id} readsLog={readsLog} />
              {readsLog && <ChatFaults agentId={agentId} subject={id} />}
              {readsLog && transcript.channel && <DeliveryLog agentId={agentId} subject={id} />}
            </Stack>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
