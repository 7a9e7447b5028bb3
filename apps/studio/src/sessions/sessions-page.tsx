import { Badge, Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { unwrap } from '@wakil/client';
import { Ban, Contact, Eraser } from 'lucide-react';
import { api, byId } from '../api/api';
import { useChange } from '../api/cache';
import { ask, IconButton } from '../controls/buttons';
import { PagedList } from '../controls/list';
import { Page } from '../controls/page';
import { Empty } from '../controls/states';
import { useAddress } from '../controls/use-address';
import { formatTime } from '../language/formats';
import { phrases } from '../language/language';
import { AgentFilter, Filters, VisitorLink } from '../log/filters';
import { EraseAccountDialog } from './erase-account-dialog';

const ERASE = phrases.sessions.erase;

export function SessionsPage() {
  const [{ agentId }, change] = useAddress<'agentId'>();
  const [isErasing, erasing] = useDisclosure();
  const revoke = useChange((id: string) => unwrap(api.DELETE('/v1/sessions/{id}', byId(id))));
  const erase = useChange((sessionId: string) =>
    unwrap(api.POST('/v1/sessions/erasures', { body: { sessionId } })),
  );
  const askToRevoke = (id: string) =>
    ask({
      title: phrases.sessions.revokeQuestion,
      text: phrases.sessions.revokeWarning,
      yes: phrases.general.revoke,
      onYes: () => revoke.mutate(id),
    });
  const askToErase = (id: string) =>
    ask({
      title: phrases.sessions.eraseQuestion,
      text: phrases.sessions.eraseWarning,
      yes: ERASE,
      onYes: () => erase.mutate(id),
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
      {isErasing && <EraseAccountDialog agentId={agentId} onClose={erasing.close} />}
      <Filters>
        <AgentFilter value={agentId} onChange={(id) => change({ agentId: id })} />
      </Filters>
      <PagedList
        queryKey={['sessions', agentId]}
        read={(cursor) => unwrap(api.GET('/v1/sessions', { params: { query: { agentId, cursor } } }))}
        empty={<Empty icon={Contact} title={phrases.sessions.empty} text={phrases.sessions.emptyHint} />}
        columns={[
          [phrases.general.session, ({ id }) => <VisitorLink sessionId={id} />],
          [phrases.general.agent, (session) => session.agentId],
          [
            phrases.general.status,
            ({ loggedIn }) =>
              loggedIn ? (
                <Badge color="teal">{phrases.general.loggedIn}</Badge>
              ) : (
                <Badge color="gray">{phrases.sessions.anonymous}</Badge>
              ),
          ],
          [phrases.general.created, ({ createdAt }) => formatTime(createdAt)],
          [phrases.sessions.loginEnds, ({ endsAt }) => (endsAt ? formatTime(endsAt) : '–')],
          [
            '',
            ({ id }) => (
              <>
                <IconButton icon={Ban} label={phrases.general.revoke} onClick={() => askToRevoke(id)} />
                <IconButton icon={Eraser} label={ERASE} onClick={() => askToErase(id)} />
              </>
            ),
          ],
        ]}
      />
    </Page>
  );
}
