// Strict stand-ins for LINE and WhatsApp, behind one interface.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Answer, ApiRequest, MessengerType } from './dialect';
import { lineDialect } from './line';
import { Person } from './person';
import { WebhookSender } from './webhook-sender';
import { whatsAppDialect } from './whatsapp';

export type { MessengerType, Person };
export type { Shown } from './dialect';

/**
 * What befalls a request to send. `Before` and `After` say whether the message has been taken. `refuse` is for good:
 * LINE's monthly quota, or a number that WhatsApp cannot reach.
 */
export type Misbehaviour =
  'rateLimit' | 'refuse' | 'badToken' | `${'error' | 'drop' | 'hang'}${'Before' | 'After'}`;

export type Messenger = Awaited<ReturnType<typeof startMessenger>>;

const SERVER_ERROR: Answer = { status: 500, body: '<html>Internal Server Error</html>' };

export async function startMessenger(type: MessengerType, { port = 0 } = {}) {
  const people = new Map<string, Person>();
  const requests: ApiRequest[] = [];
  const violations: string[] = [];
  let planned: { kind: Misbehaviour; times: number; to?: string }[] = [];

  const dialect = (type === 'line' ? lineDialect : whatsAppDialect)({
    show: (to, message) => person(to).show(message),
    violate: (faults) => violations.push(...faults),
    notify: (event) => void (webhooks.url && webhooks.deliver([event])),
    webhookUrl: () => webhooks.url,
  });
  const webhooks: WebhookSender = new WebhookSender(dialect);

  /** On WhatsApp, an id like `ID.1349` makes somebody who has no phone number. */
  function person(id: string = dialect.newUserId()): Person {
    if (!people.has(id))
      people.set(id, new Person(id, dialect.newGroupId(), dialect, (event) => webhooks.deliver([event])));
    return people.get(id)!;
  }

  function answerTo(request: ApiRequest): Answer | 'drop' | 'hang' {
    if (request.headers.authorization !== `Bearer ${dialect.secrets[dialect.channel.token]}`)
      return dialect.refusals.badToken;
    if (request.method === 'GET') return dialect.answer(request);
    if (!/^application\/json/.test(request.headers['content-type']))
      violations.push('a body must be sent as JSON');
    const plan = planned.find(({ times, to = request.to }) => times > 0 && to === request.to);
    if (!plan) return dialect.answer(request);
    plan.times--;
    const { kind } = plan;
    if (kind === 'rateLimit' || kind === 'refuse' || kind === 'badToken') return dialect.refusals[kind];
    if (kind.endsWith('After')) dialect.answer(request);
    return kind.startsWith('error') ? SERVER_ERROR : kind.startsWith('drop') ? 'drop' : 'hang';
  }

  async function handle(incoming: IncomingMessage, response: ServerResponse) {
    const body = await json(incoming).catch(() => undefined);
    // Its sender was killed half-way.
    if (!incoming.complete) return;
    const request: ApiRequest = {
      method: incoming.method!,
      path: incoming.url!.split('?')[0]!,
      headers: incoming.headers,
      body,
    };
    request.to = dialect.recipientOf(request);
    requests.push(request);
    const answer = answerTo(request);
    if (answer === 'drop') response.destroy();
    if (typeof answer === 'string') return;
    request.status = answer.status;
    request.answer = answer.body;
    const [contentType, text] =
      typeof answer.body === 'string'
        ? ['text/html', answer.body]
        : ['application/json', JSON.stringify(answer.body)];
    response.writeHead(answer.status, { 'content-type': contentType, ...answer.headers }).end(text);
  }

  const server = createServer((request, response) => void handle(request, response));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    type,
    url,
    /** The agent's setting. WhatsApp's names the one template that is approved. */
    channel: { ...dialect.channel, apiUrl: url } as Record<string, any>,
    /** By name. To change one here is to change it at the platform. */
    secrets: dialect.secrets,
    requests,
    /** What the platform would refuse as malformed or over a limit. */
    violations,
    webhooks: webhooks.sent,
    person,
    connect: (webhookUrl: string) => void (webhooks.url = webhookUrl),
    /** Sends events in one webhook, whether they were held back or have been sent before. */
    deliver: (...events: any[]) => webhooks.deliver(events),
    /** One try, which may be signed with another secret. Gives the status. */
    post: (events: any[], { secret }: { secret?: string } = {}) => webhooks.post(events, secret),
    /** Waits until every webhook, statuses included, has been acknowledged. */
    idle: () => webhooks.idle(),
    /** For the next requests to send, or for those to one person. Several calls take effect in turn. */
    misbehave: (kind: Misbehaviour, { times = 1, to }: { times?: number; to?: string } = {}) =>
      void planned.push({ kind, times, to }),
    behave: () => void (planned = []),
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await Promise.all([once(server, 'close'), webhooks.close()]);
    },
  };
}
