import { useDisclosure } from '@mantine/hooks';
import { Webhook } from 'lucide-react';
import { NewButton } from '../controls/buttons';
import { List, NameCell } from '../controls/list';
import { Page } from '../controls/page';
import { Empty, Loaded } from '../controls/states';
import { formatCount } from '../language/formats';
import { phrases } from '../language/language';
import { WebhookBadge } from './webhook-badge';
import { useWebhooks, WebhookDialog } from './webhook-dialog';

export function WebhooksPage() {
  const webhooks = useWebhooks();
  const [isAdding, adding] = useDisclosure();
  return (
    <Page
      title={phrases.webhooks.title}
      about={phrases.webhooks.intro}
      buttons={<NewButton onClick={adding.open}>{phrases.webhooks.newWebhook}</NewButton>}
    >
      <Loaded query={webhooks}>
        {({ items }) => (
          <List
            items={items}
            empty={<Empty icon={Webhook} title={phrases.webhooks.empty} />}
            columns={[
              [
                phrases.general.id,
                ({ id, url }) => <NameCell to={`/webhooks/${id}`} name={id} note={new URL(url).host} />,
              ],
              [phrases.webhooks.events, ({ types }) => types.join(', ')],
              [phrases.general.status, (webhook) => <WebhookBadge webhook={webhook} />],
              [phrases.webhooks.failed, ({ failed }) => formatCount(failed)],
            ]}
          />
        )}
      </Loaded>
      {isAdding && <WebhookDialog onClose={adding.close} />}
    </Page>
  );
}
