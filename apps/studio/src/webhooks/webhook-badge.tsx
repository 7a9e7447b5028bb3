import { Badge } from '@mantine/core';
import type { Schemas } from '@wakil/client';
import { phrases } from '../language/language';

const STATES = {
  active: [phrases.webhooks.active, 'teal'],
  failing: [phrases.webhooks.failing, 'yellow'],
  paused: [phrases.webhooks.paused, 'gray'],
  disabled: [phrases.webhooks.disabled, 'red'],
} as const;

export function WebhookBadge({ webhook: { status, failingSince } }: { webhook: Schemas['Webhook'] }) {
  const [name, colour] = STATES[status === 'active' && failingSince ? 'failing' : status];
  return <Badge color={colour}>{name}</Badge>;
}
