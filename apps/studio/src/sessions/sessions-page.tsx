import { Badge, Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type Schemas, unwrap } from '@wakil/client';
import { ACCOUNT_HEADER } from '@wakil/contracts';
import { Ban, Contact, Eraser } from 'lucide-react';
import { useState } from 'react';
import { api, byId } from '../api/api';
import { useChange } from '../api/cache';
import { AgentName } from '../controls/agent-name';
import { ask, IconButton } from '../controls/buttons';
import { PagedList } from '../controls/list';
import { Page } from '../controls/page';
import { Empty } from '../controls/states';
import { useAddress } from '../controls/use-address';
import { formatTime } from '../language/formats';
import { phrases } from '../language/language';
import { useEraseSession } from '../log/erase-session';
import { AccountFilter, AgentFilter, asHeader, Filters, SessionFilter, VisitorLink } from '../log/filters';
import { EraseAccountDialog } from './erase-account-dialog';

function SessionBadge({ ended, loggedIn }: Schemas['ListedSession']) {
  if (loggedIn) return <Badge color="teal">{phrases.general.loggedIn}</Badge>;
  return <Badge color="gray">{ended ? phrases.sessions.ended : phrases.sessions.anonymous}</Badge>;
}

export function SessionsPage() {
  const [{ agentId, sessionId }, change] = useAddress<'agentId' | 'sessionId'>();
  const [account, setAccount] = useState<string | null>(null);
  const query = { agentId, sessionId, withEnded: true };
  const header = asHeader(ACCOUNT_HEADER, account);
  const isFiltered = !!account || !!sessionId;
  const [isErasing, erasing] = useDisclosure();
  const revoke = useChange((id: string) => unwrap(api.DELETE('/v1/sessions/{id}', byId(id))));
  const askToErase = useEraseSession();
  const askToRevoke = (id: string) =>
    ask({
      title: phrases.sessions.revokeQuestion,
      text: phrases.sessions.revokeWarning,
      yes: phrases.general.revoke,
      onYes: () => revoke.mutate(id),
    });
  return (
    <Page
      title={phrases.general.sessions}
      about={phrases.sessions.intro}
      buttons={
        <Button variant="default" leftSection={<Eraser />} onClick={erasing.open}>
          {phrases.sessions.eraseAccount}
        </Button>
      }
    >
      {isErasing && <EraseAccountDialog agentId={agentId} account={account ?? ''} onClose={erasing.close} />}
      <Filters>
        <AgentFilter value={agentId} onChange={(id) => change({ agentId: id })} />
        <AccountFilter value={account ?? ''} onChange={setAccount} />
        <SessionFilter
          label={phrases.general.session}
          value={sessionId}
          onChange={(id) => change({ sessionId: id })}
        />
      </Filters>
      <PagedList
        queryKey={['sessions', query, header]}
        read={(cursor) =>
          unwrap(api.GET('/v1/sessions', { params: { query: { ...query, cursor }, header } }))
        }
        empty={
          <Empty
            icon={Contact}
            title={isFiltered ? phrases.sessions.noneMatches : phrases.sessions.empty}
            text={phrases.sessions.emptyHint}
          />
        }
        columns={[
          [phrases.general.session, ({ id }) => <VisitorLink sessionId={id} />],
          [phrases.general.agent, (session) => <AgentName id={session.agentId} />],
          [phrases.general.status, (session) => <SessionBadge {...session} />],
          [phrases.general.created, ({ createdAt }) => formatTime(createdAt)],
          [phrases.sessions.loginEnds, ({ endsAt }) => (endsAt ? formatTime(endsAt) : '–')],
          [
            '',
            ({ id, ended, agentId: itsAgent }) => (
              <>
                {!ended && (
                  <IconButton icon={Ban} label={phrases.general.revoke} onClick={() => askToRevoke(id)} />
                )}
                <IconButton
                  icon={Eraser}
                  label={phrases.sessions.erase}
                  onClick={() => askToErase({ sessionId: id, agentId: itsAgent })}
                />
              </>
            ),
          ],
        ]}
      />
    </Page>
  );
}
