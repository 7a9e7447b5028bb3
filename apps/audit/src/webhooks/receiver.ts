import type { Sealer } from '@wakil/sealing';
import { createHmac, randomBytes } from 'node:crypto';
import type { WebhookRow } from './webhook.entity';

const SECRET_PREFIX = 'whsec_';

/** Where a webhook's events go, and what signs them. The URL is sealed too, since many receivers put a token in it. */
export interface Receiver {
  url: string;
  secret: string;
  /** The secret before the last rotation, which signs too for a while. */
  old?: { secret: string; until: string };
}

export const receiverOwner = (name: string): string => `webhook:${name}`;

export const sealReceiver = (sealer: Sealer, name: string, receiver: Receiver): Buffer =>
  sealer.sealBytes(JSON.stringify(receiver), receiverOwner(name));

export const openReceiver = (sealer: Sealer, { name, receiver }: WebhookRow): Receiver =>
  sealer.open(receiver, receiverOwner(name)) as Receiver;

export const newSecret = (): string => SECRET_PREFIX + randomBytes(32).toString('base64');

/** The three headers of the Standard Webhooks scheme. */
export function signedHeaders({ secret, old }: Receiver, id: string, body: string, now: Date) {
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const signatureBy = (key: string) =>
    createHmac('sha256', Buffer.from(key.slice(SECRET_PREFIX.length), 'base64'))
      .update(`${id}.${timestamp}.${body}`)
      .digest('base64');
  const secrets = old && new Date(old.until) > now ? [secret, old.secret] : [secret];
  return {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': secrets.map((key) => `v1,${signatureBy(key)}`).join(' '),
  };
}
