import { createHmac, randomBytes } from 'node:crypto';
import type { Act, Answer, ApiRequest, Dialect, Host } from './dialect';
import { lineMessage, shownOnLine } from './line-messages';
import { list, matching, object, text } from './rules';

const REPLY_TOKEN_MS = 60_000;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

const hex = (bytes = 16) => randomBytes(bytes).toString('hex');
const failure = (status: number, message: string): Answer => ({ status, body: { message } });
const messages = list(lineMessage, 1, 5);

function partOf(act: Act, botId: string): object {
  const message = (content: object) => ({
    type: 'message',
    message: { id: String(randomBytes(6).readUIntBE(0, 6)), ...content },
  });
  const contentProvider = { type: 'line' };
  switch (act.kind) {
    case 'text':
      return message({ type: 'text', text: act.text, quoteToken: hex() });
    case 'press':
      return { type: 'postback', postback: { data: act.button.data } };
    case 'picture':
      return message({ type: 'image', contentProvider, quoteToken: hex() });
    case 'voice':
      return message({ type: 'audio', contentProvider, duration: 2000 });
    case 'follow':
      return { type: 'follow', follow: { isUnblocked: false } };
    case 'group': {
      const mention = { mentionees: [{ type: 'user', index: 0, length: 5, userId: botId, isSelf: true }] };
      const said = act.mention ? { text: `@Shop ${act.text}`, mention } : { text: act.text };
      return message({ type: 'text', quoteToken: hex(), ...said });
    }
  }
}

export function lineDialect(host: Host): Dialect {
  const botId = `U${hex()}`;
  const replyTokens = new Map<string, { to: string; isSpent?: boolean; sentAt?: number }>();
  const pushes = new Map<string, string>();

  function refuse(faults: string[]): Answer {
    host.violate(faults);
    const details = faults.map((message) => ({ message }));
    return { status: 400, body: { message: `The request body has ${faults.length} error(s)`, details } };
  }

  function take(to: string, sent: any[]): Answer {
    for (const message of sent) host.show(to, shownOnLine(message));
    return { status: 200, body: { sentMessages: sent.map(() => ({ id: hex(8), quoteToken: hex() })) } };
  }

  function reply({ body, headers }: ApiRequest): Answer {
    const faults = object({ replyToken: text(), messages })(body, 'reply');
    if (headers['x-line-retry-key']) faults.push('a reply takes no retry key');
    if (faults.length > 0) return refuse(faults);
    const token = replyTokens.get(body.replyToken);
    if (!token?.sentAt || token.isSpent || Date.now() - token.sentAt > REPLY_TOKEN_MS)
      return failure(400, 'Invalid reply token');
    token.isSpent = true;
    return take(token.to, body.messages);
  }

  function push({ body, headers }: ApiRequest): Answer {
    const key = headers['x-line-retry-key'];
    const faults = object({ to: matching(/^[UCR][\da-f]{32}$/), messages })(body, 'push');
    if (key !== undefined && !UUID.test(key)) faults.push('a retry key must be a UUID');
    if (faults.length > 0) return refuse(faults);
    if (pushes.has(key)) {
      if (pushes.get(key) !== JSON.stringify(body))
        host.violate([`the retry key ${key} came again with another body`]);
      return {
        ...failure(409, 'The retry key is already accepted'),
        headers: { 'x-line-accepted-request-id': hex() },
      };
    }
    if (key) pushes.set(key, JSON.stringify(body));
    return take(body.to, body.messages);
  }

  const routes: Record<string, (request: ApiRequest) => Answer> = {
    'POST /v2/bot/message/reply': reply,
    'POST /v2/bot/message/push': push,
    'GET /v2/bot/info': () => ({
      status: 200,
      body: {
        userId: botId,
        basicId: '@123shop',
        displayName: 'Shop',
        chatMode: 'bot',
        markAsReadMode: 'auto',
      },
    }),
    'GET /v2/bot/channel/webhook/endpoint': () =>
      host.webhookUrl()
        ? { status: 200, body: { endpoint: host.webhookUrl(), active: true } }
        : failure(404, 'Webhook endpoint not found'),
  };

  return {
    channel: { type: 'line', secret: 'LINE_SECRET', token: 'LINE_TOKEN' },
    secrets: { LINE_SECRET: hex(), LINE_TOKEN: randomBytes(64).toString('base64') },
    newUserId: () => `U${hex()}`,
    newGroupId: () => `C${hex()}`,
    eventOf(userId, act, timestamp) {
      const replyToken = hex();
      replyTokens.set(replyToken, { to: act.kind === 'group' ? act.groupId : userId });
      const source =
        act.kind === 'group' ? { type: 'group', groupId: act.groupId, userId } : { type: 'user', userId };
      return {
        ...partOf(act, botId),
        webhookEventId: `01${hex(12).toUpperCase()}`,
        timestamp,
        source,
        replyToken,
        mode: 'active',
      };
    },
    webhookOf(events, again) {
      // A reply token lasts a minute from when its webhook was last sent.
      for (const { replyToken } of events)
        Object.assign(replyTokens.get(replyToken) ?? {}, { sentAt: Date.now() });
      return {
        destination: botId,
        events: events.map((event) => ({ ...event, deliveryContext: { isRedelivery: again(event) } })),
      };
    },
    signatureOf: (body, secret) => ({
      'x-line-signature': createHmac('sha256', secret).update(body).digest('base64'),
    }),
    recipientOf: ({ body }) => body?.to ?? replyTokens.get(body?.replyToken)?.to,
    answer: (request) =>
      routes[`${request.method} ${request.path}`]?.(request) ?? {
        ...refuse([`${request.path} is unknown`]),
        status: 404,
      },
    refusals: {
      badToken: failure(
        401,
        'Authentication failed. Confirm that the access token in the authorization header is valid.',
      ),
      rateLimit: failure(429, 'The API rate limit has been exceeded. Try again later.'),
      refuse: failure(429, 'You have reached your monthly limit.'),
    },
    passDay(id) {
      for (const token of replyTokens.values()) if (token.to === id) token.isSpent = true;
    },
  };
}
