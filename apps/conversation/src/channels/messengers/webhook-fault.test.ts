import { webhookFault } from './webhook-fault';

const ours = 'https://wakil.example/v1/channels/shop/line';

it.each([
  [undefined, 'channel_setup.webhook_unknown'],
  [null, 'channel_setup.webhook_unset'],
  [{ url: ours.replace('shop', 'other'), isOn: true }, 'channel_setup.webhook_elsewhere'],
  [{ url: ours, isOn: false }, 'channel_setup.webhook_off'],
  [{ url: ours.replace('wakil.example', 'WAKIL.example:443'), isOn: true }, undefined],
])('judges the webhook %j as %s', (webhook, code) => {
  expect(webhookFault({ webhook }, ours)?.code).toBe(code);
});
