import { Alert, Button, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type Schemas, unwrap } from '@wakil/client';
import { KeyRound, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { api, byId } from '../api/api';
import { announce, useChange, warn } from '../api/cache';
import { ask, askToDelete, IconButton } from '../controls/buttons';
import { Page } from '../controls/page';
import { ShownOnce } from '../controls/shown-once';
import { LoadedPage } from '../controls/states';
import { formatTime } from '../language/formats';
import { phrases } from '../language/language';
import { DeliveryHistory } from './delivery-history';
import { WebhookBadge } from './webhook-badge';
import { WebhookChanges } from './webhook-changes';
import { WebhookDialog } from './webhook-dialog';

type Props = { webhook: Schemas['Webhook'] };

const PARENT: [string, string] = ['/webhooks', phrases.webhooks.title];

function Buttons({ webhook }: Props) {
  const { id, status } = webhook;
  const navigate = useNavigate();
  const [isEditing, editing] = useDisclosure();
  const [secret, setSecret] = useState<string>();
  const isActive = status === 'active';
  const toggle = useChange(() =>
    unwrap(api.POST(isActive ? '/v1/webhooks/{id}/pause' : '/v1/webhooks/{id}/resume', byId(id))),
  );
  const test = useChange(async () => {
    const { error } = await unwrap(api.POST('/v1/webhooks/{id}/test', byId(id)));
    if (error) warn(error);
    else announce(phrases.webhooks.delivered);
  });
  const rotate = useChange(async () =>
    setSecret((await unwrap(api.POST('/v1/webhooks/{id}/rotate', { ...byId(id), body: {} }))).secret),
  );
  const remove = useChange(async () => {
    await unwrap(api.DELETE('/v1/webhooks/{id}', byId(id)));
    await navigate('/webhooks');
  });
  const askToRotate = () =>
    ask({
      title: phrases.webhooks.rotate,
      text: phrases.webhooks.rotateWarning,
      yes: phrases.webhooks.rotate,
      onYes: () => rotate.mutate(),
    });
  const askToRemove = () => askToDelete(id, phrases.webhooks.deleteWarning, () => remove.mutate());
  return (
    <>
      <IconButton icon={Trash2} label={phrases.general.delete} onClick={askToRemove} />
      <IconButton icon={KeyRound} label={phrases.webhooks.rotate} onClick={askToRotate} />
      <IconButton icon={Pencil} label={phrases.general.edit} onClick={editing.open} />
      <Button variant="default" loading={toggle.isPending} onClick={() => toggle.mutate()}>
        {isActive ? phrases.webhooks.pause : phrases.webhooks.resume}
      </Button>
      <Button loading={test.isPending} onClick={() => test.mutate()}>
        {phrases.webhooks.sendTest}
      </Button>
      {isEditing && <WebhookDialog webhook={webhook} onClose={editing.close} />}
      {secret && (
        <ShownOnce
          title={id}
          advice={phrases.webhooks.copyNow}
          value={secret}
          onClose={() => setSecret(undefined)}
        />
      )}
    </>
  );
}

function Warning({ webhook: { status, failingSince } }: Props) {
  if (status === 'disabled') return <Alert color="red">{phrases.webhooks.disabledHint}</Alert>;
  return (
    failingSince && <Alert color="yellow">{phrases.webhooks.failingSince(formatTime(failingSince))}</Alert>
  );
}

export function WebhookPage() {
  const { id = '' } = useParams();
  const query = useQuery({
    queryKey: ['webhooks', id],
    queryFn: () => unwrap(api.GET('/v1/webhooks/{id}', byId(id))),
    refetchInterval: 5000,
  });
  return (
    <LoadedPage query={query} title={id} parent={PARENT}>
      {(webhook) => (
        <Page
          title={id}
          parent={PARENT}
          about={`${new URL(webhook.url).host} · ${webhook.types.join(', ')}`}
          badges={<WebhookBadge webhook={webhook} />}
          buttons={<Buttons webhook={webhook} />}
        >
          <Stack>
            <Warning webhook={webhook} />
            <DeliveryHistory webhook={webhook} />
            <WebhookChanges id={id} />
          </Stack>
        </Page>
      )}
    </LoadedPage>
  );
}
