import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
  body: any;
}

/** Calls the Wakil under test as one caller. A string or Buffer body is sent as it is. */
export class Client {
  constructor(
    readonly token?: string,
    readonly url = process.env.E2E_URL!,
  ) {}

  async call(
    method: string,
    path: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Reply> {
    const reply = await fetch(this.url + path, {
      method,
      headers: {
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    const text = await reply.text();
    const isJson = /[/+]json(;|$)/.test(reply.headers.get('content-type') ?? '');
    return {
      status: reply.status,
      headers: reply.headers,
      text,
      body: isJson && text ? JSON.parse(text) : undefined,
    };
  }

  /** The body of a call that must be accepted. */
  async ok(method: string, path: string, body?: unknown, headers?: Record<string, string>): Promise<any> {
    const reply = await this.call(method, path, body, headers);
    if (reply.status >= 300) throw new Error(`${method} ${path} was refused: ${reply.text}`);
    return reply.body;
  }
}

export const admin = new Client(process.env.E2E_ADMIN_KEY);
export const nobody = new Client();

/** An id that no other test uses, since all suites share one Wakil. */
export const unique = (name: string) => `${name}_${randomUUID().slice(0, 8)}`;

/** Tries until `check` stops throwing. */
export async function eventually<T>(check: () => Promise<T> | T, timeoutMs = 20_000): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(25);
    }
  }
}

/**
 * A new key, once every service knows it. Configuration reaches a service in order, so by then they also
 * have every change made before.
 */
export async function keyFor(
  role: string,
  grants: string[] = [],
  by = admin,
): Promise<Client & { id: string }> {
  const { id, key } = await by.ok('POST', '/v1/keys', { name: role, role, grants });
  const client = Object.assign(new Client(key, by.url), { id });
  const urls = (by.url === process.env.E2E_URL && process.env.E2E_SERVICE_URLS) || by.url;
  for (const url of urls.split(',')) {
    await eventually(async () =>
      expect((await new Client(key, url).call('GET', '/healthz')).status).toBe(200),
    );
  }
  return client;
}

/** A key of these teams. A runner has every grant. */
export async function memberKey(role: string, teams: string[], more = {}): Promise<Client> {
  const grants = role === 'runner' ? ['sessions', 'confirm', 'settle'] : undefined;
  const { key } = await admin.ok('POST', '/v1/keys', {
    name: `${role} of ${teams}`,
    role,
    grants,
    teams,
    ...more,
  });
  await replicated();
  return new Client(key);
}

/** A new member of staff, signed in. */
export async function staffMember(role: string, teams?: string[]): Promise<Client & { id: string }> {
  const account = { email: `${unique(role)}@example.com`, password: 'correct horse battery' };
  const { id } = await admin.ok('POST', '/v1/staff', {
    ...account,
    name: `${role} of ${teams}`,
    role,
    teams,
  });
  const { token } = await nobody.ok('POST', '/v1/staff/sign-in', account);
  await replicated();
  return Object.assign(new Client(token), { id });
}

/** Waits until every service has all the configuration changes made so far. */
export async function replicated(by = admin): Promise<void> {
  await keyFor('auditor', [], by);
}

/** Saves and publishes an agent that may call the tests' APIs, and returns its id. */
export async function publish(agent: object, id = unique('agent'), by = admin): Promise<string> {
  await by.ok('PUT', `/v1/agents/${id}`, { name: id, allowedHosts: ['127.0.0.1'], ...agent });
  await by.ok('POST', `/v1/agents/${id}/publish`);
  await replicated(by);
  return id;
}

/** Stores a secret for the tests' APIs, and returns its name. */
export async function storeSecret(value: string, hosts = ['127.0.0.1'], by = admin): Promise<string> {
  const name = unique('SECRET');
  await by.ok('PUT', `/v1/secrets/${name}`, { value, hosts });
  await replicated(by);
  return name;
}

/** Opens a session, and returns its visitor. */
export async function visitorOf(agentId: string, by = admin): Promise<Client & { id: string }> {
  const { id, token } = await by.ok('POST', '/v1/sessions', { agentId });
  return Object.assign(new Client(token, by.url), { id });
}

/** The paths that a problem document names. */
export const faultPaths = ({ body }: Reply): string[] => body.errors.map(({ path }) => path);
