import { createHmac, randomBytes, randomInt } from 'node:crypto';
import type { Act, Answer, ApiRequest, Dialect, Host } from './dialect';
import { matching, object, oneOf, text } from './rules';
import { shownOnWhatsApp, whatsAppMessage } from './whatsapp-messages';

const WINDOW_MS = 24 * 60 * 60 * 1000;
const NUMBER = '15550783881';
const PHONE_NUMBER_ID = '106540352242922';
const TEMPLATE = { name: 'news_for_you', language: 'en' };
const SCOPED_ID = /^[A-Z]{2}\.\w+$/;

const hex = (bytes = 16) => randomBytes(bytes).toString('hex');
const newMessageId = () => `wamid.${randomBytes(30).toString('base64')}`;
const secondsOf = (time: number) => String(Math.floor(time / 1000));

const failure = (status: number, code: number, message: string): Answer => ({
  status,
  body: { error: { message: `(#${code}) ${message}`, type: 'OAuthException', code, fbtrace_id: hex(8) } },
});

function partOf(act: Act): object {
  const media = (mime: string) => ({ id: String(randomInt(2 ** 47)), mime_type: mime, sha256: hex(32) });
  switch (act.kind) {
    case 'text':
      return { type: 'text', text: { body: act.text } };
    case 'press': {
      const { data: id, label: title, detail: description, isRow } = act.button;
      const type = isRow ? 'list_reply' : 'button_reply';
      const context = { from: NUMBER, id: newMessageId() };
      return { type: 'interactive', context, interactive: { type, [type]: { id, title, description } } };
    }
    case 'picture':
      return { type: 'image', image: { ...media('image/jpeg'), caption: act.caption } };
    case 'voice':
      return { type: 'audio', audio: { ...media('audio/ogg; codecs=opus'), voice: true } };
    case 'follow':
      return { type: 'request_welcome' };
    case 'group':
      return {
        type: 'text',
        group_id: act.groupId,
        text: { body: act.mention ? `@${NUMBER} ${act.text}` : act.text },
      };
  }
}

function changeOf(event: any): object {
  const metadata = { display_phone_number: NUMBER, phone_number_id: PHONE_NUMBER_ID };
  const contacts = [{ profile: { name: 'Sari' }, wa_id: event.from, user_id: event.from_user_id }];
  const news = event.status ? { statuses: [event] } : { contacts, messages: [event] };
  return { field: 'messages', value: { messaging_product: 'whatsapp', metadata, ...news } };
}

/** The faults of a request's body, and the message in it. */
function readSending(body: any): { faults: string[]; message: any } {
  const {
    messaging_product,
    recipient_type,
    to,
    recipient,
    biz_opaque_callback_data: data = '-',
    ...message
  } = body ?? {};
  const address =
    recipient_type === 'group'
      ? matching(/^[\w=]{20,}$/)
      : to
        ? matching(/^\+?\d{7,15}$/)
        : matching(SCOPED_ID);
  const envelope = object({
    messaging_product: oneOf('whatsapp'),
    recipient_type: oneOf('individual', 'group'),
    to: address,
    data: text(512),
  });
  const faults = [
    ...envelope({ messaging_product, recipient_type, to: to ?? recipient, data }, 'request'),
    ...whatsAppMessage(message, 'request'),
  ];
  if (recipient_type === 'group' && message.interactive) faults.push('a group takes no interactive message');
  return { faults, message };
}

export function whatsAppDialect(host: Host): Dialect {
  const lastHeard = new Map<string, number>();

  function send({ body }: ApiRequest): Answer {
    const { faults, message } = readSending(body);
    host.violate(faults);
    if (faults.length > 0) return failure(400, 100, `Invalid parameter: ${faults.join('; ')}`);
    const { template } = message;
    if (template && (template.name !== TEMPLATE.name || template.language.code !== TEMPLATE.language))
      return failure(404, 132001, 'Template name does not exist in the translation');

    const [to, id] = [body.to ?? body.recipient, newMessageId()];
    const report = (status: string, more = {}) =>
      host.notify({
        id,
        status,
        timestamp: secondsOf(Date.now()),
        [body.to ? 'recipient_id' : 'recipient_user_id']: to,
        biz_opaque_callback_data: body.biz_opaque_callback_data,
        ...more,
      });
    // Meta takes a message outside the window like any other, and fails it afterwards.
    if (template || Date.now() - (lastHeard.get(to) ?? 0) < WINDOW_MS) {
      host.show(to, shownOnWhatsApp(message));
      report('sent');
      report('delivered');
    } else {
      const [title, details] = [
        'Re-engagement message',
        'More than 24 hours have passed since the customer last replied.',
      ];
      report('failed', { errors: [{ code: 131047, title, message: title, error_data: { details } }] });
    }
    const contacts = [{ input: to, [body.to ? 'wa_id' : 'user_id']: to }];
    return { status: 200, body: { messaging_product: 'whatsapp', contacts, messages: [{ id }] } };
  }

  const routes: Record<string, (request: ApiRequest) => Answer> = {
    [`POST /v23.0/${PHONE_NUMBER_ID}/messages`]: send,
    [`GET /v23.0/${PHONE_NUMBER_ID}`]: () => ({
      status: 200,
      body: {
        id: PHONE_NUMBER_ID,
        verified_name: 'Shop',
        display_phone_number: '+1 555-078-3881',
        quality_rating: 'GREEN',
      },
    }),
  };

  return {
    channel: {
      type: 'whatsapp',
      secret: 'WA_SECRET',
      token: 'WA_TOKEN',
      verifyToken: 'WA_VERIFY',
      phoneNumberId: PHONE_NUMBER_ID,
      template: TEMPLATE,
    },
    secrets: { WA_SECRET: hex(), WA_TOKEN: `EAA${hex(48)}`, WA_VERIFY: hex() },
    newUserId: () => `628${randomInt(1e9, 1e10)}`,
    newGroupId: () => `Y2FwaV9ncm91cDo${hex()}`,
    eventOf(from, act, time) {
      const chat = act.kind === 'group' ? act.groupId : from;
      lastHeard.set(chat, Math.max(time, lastHeard.get(chat) ?? 0));
      const sender = SCOPED_ID.test(from) ? { from_user_id: from } : { from };
      return { ...sender, id: newMessageId(), timestamp: secondsOf(time), ...partOf(act) };
    },
    webhookOf: (events) => ({
      object: 'whatsapp_business_account',
      entry: [{ id: '102290129340398', changes: events.map(changeOf) }],
    }),
    signatureOf: (body, secret) => ({
      'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
    }),
    recipientOf: ({ body }) => body?.to ?? body?.recipient,
    answer: (request) =>
      routes[`${request.method} ${request.path}`]?.(request) ??
      failure(400, 100, 'Unsupported request. The object does not exist.'),
    refusals: {
      badToken: failure(401, 190, 'Error validating access token: Session has expired'),
      rateLimit: failure(429, 130429, 'Rate limit hit'),
      refuse: failure(400, 131026, 'Message undeliverable'),
    },
    passDay: (id) => void lastHeard.delete(id),
  };
}
