import type { Account } from '@wakil/messengers';
import { because, type Reason } from '@wakil/phrases';

/** Why LINE's events will not reach `ours`, if they will not. */
export function webhookFault({ webhook }: Account, ours: string): Reason | undefined {
  if (webhook === undefined) return because('channel_setup.webhook_unknown', { ours });
  if (webhook === null) return because('channel_setup.webhook_unset', { ours });
  const url = URL.parse(webhook.url);
  // The rest of another system's address may be its credential.
  if (url?.href !== URL.parse(ours)?.href)
    return because('channel_setup.webhook_elsewhere', { host: url?.host ?? '', ours });
  return webhook.isOn ? undefined : because('channel_setup.webhook_off');
}
