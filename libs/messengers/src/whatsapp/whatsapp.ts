import type { WhatsAppChannel } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import { apiUrlOf } from '../api-urls';
import type { Platform } from '../platform';
import { urlAt } from '../wire/answer';
import { hmacOf, isSameSignature } from '../wire/signature';
import { readWhatsAppAccount } from './account';
import { judgeWhatsApp } from './judge';
import { readWhatsApp } from './read';
import { MAX_BUTTON_LABEL, MAX_ROW_TITLE, MAX_ROWS, renderForWhatsApp } from './render';

const VERSION = 'v23.0';

/** An `apiUrl` may end in a version of its own. */
function numberUrl(channel: WhatsAppChannel): string {
  const apiUrl = apiUrlOf(channel);
  const versioned = /\/v\d+\.\d+\/*$/.test(apiUrl) ? apiUrl : urlAt(apiUrl, VERSION);
  return urlAt(versioned, encodeURIComponent(channel.phoneNumberId));
}

/** A phone number, a business-scoped id like `ID.1349`, or a group's id. */
function recipientOf(to: string): JsonObject {
  if (/^[A-Z]{2}\./.test(to)) return { recipient_type: 'individual', recipient: to };
  return { recipient_type: /^\+?\d{1,15}$/.test(to) ? 'individual' : 'group', to };
}

export const WHATSAPP: Platform<WhatsAppChannel> = {
  maxLabel: { choice: MAX_ROW_TITLE, confirmation: MAX_BUTTON_LABEL },
  maxChoices: MAX_ROWS,
  messagesPerRequest: 1,
  hasRetryKeys: false,
  windowMs: 24 * 60 * 60 * 1000,
  isSigned: (body, headers, secret) =>
    isSameSignature(headers['x-hub-signature-256'], `sha256=${hmacOf(body, secret).toString('hex')}`),
  read: readWhatsApp,
  render: renderForWhatsApp,
  reopening: ({ template }) =>
    template && {
      type: 'template',
      template: { name: template.name, language: { policy: 'deterministic', code: template.language } },
    },
  request: (channel, { to, key, messages }) => ({
    method: 'POST',
    url: `${numberUrl(channel)}/messages`,
    body: {
      messaging_product: 'whatsapp',
      ...recipientOf(to),
      biz_opaque_callback_data: key,
      ...messages[0],
    },
  }),
  judge: judgeWhatsApp,
  accountRequests: (channel) => [{ method: 'GET', url: numberUrl(channel) }],
  readAccount: readWhatsAppAccount,
};
