// Visitors, logins, erasures, deletions and publishes, in any order. The API marks each reply with a number of its
// own, and the test knows whose stay each mark belongs to.
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { admin, type Client, eventually, publish, unique, visitorOf } from '../harness/clients/client';
import { chatOf } from '../harness/clients/chat';
import { useModels } from '../harness/stand-ins/chat-model';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const newModel = useModels();
const USERS = ['ana', 'budi', 'chie'];

interface Stay {
  user?: string;
  isErased?: boolean;
  runs: string[];
  marks: string[];
  conversations: Set<string>;
}

interface Browser {
  visitor: Client & { id: string };
  stay: Stay;
}

class World {
  readonly agentId = unique('stays');
  readonly model = newModel();
  readonly stays: Stay[] = [];
  readonly browsers: (Browser | undefined)[] = [];
  /** Each agent of the id has an API of its own, which knows only the tokens that it gave. */
  private base = `/${unique('api')}`;
  private lastMark = '';

  async publish(): Promise<void> {
    const { base } = this;
    const url = api.on(`${base}/*`, ({ path, body, headers }) => {
      if (path.endsWith('login')) return { access: `${base} ${JSON.parse(body).user}` };
      const [issuer, user] = headers.authorization!.split(' ');
      this.lastMark = `mark-${randomUUID()}`;
      return { mark: this.lastMark, user, isOurs: issuer === base };
    });
    const logIn = { args: [{ name: 'user', type: 'string' }], saveToContext: { token: '$.access' } };
    const actions = [
      { id: 'log_in', request: { method: 'POST', url: `${url}login` }, ...logIn },
      { id: 'mine', private: true, request: { url: `${url}mine`, headers: { Authorization: '<token>' } } },
    ].map((action) => ({ type: 'http', name: action.id, ...action }));
    await publish({ context: { loginAction: 'log_in' }, model: this.model.setting, actions }, this.agentId);
  }

  async replace(): Promise<void> {
    await admin.ok('DELETE', `/v1/agents/${this.agentId}`);
    this.base = `/${unique('api')}`;
    await this.publish();
    await this.expectRevoked(() => true);
  }

  async logIn(at: number, user: string): Promise<void> {
    const browser = await this.browser(at);
    await browser.visitor.ok('POST', `/v1/sessions/${browser.visitor.id}/login`, { args: { user } });
    if (browser.stay.user && browser.stay.user !== user) browser.stay = this.newStay();
    browser.stay.user = user;
  }

  async logOut(at: number): Promise<void> {
    const browser = await this.browser(at);
    await browser.visitor.ok('POST', `/v1/sessions/${browser.visitor.id}/logout`);
    browser.stay = this.newStay();
  }

  async run(at: number): Promise<void> {
    const { visitor, stay } = await this.browser(at);
    const run = await visitor.ok('POST', '/v1/runs', { agentId: this.agentId, actionId: 'mine' });
    if (stay.user) {
      expect(run.result).toMatchObject({ user: stay.user, isOurs: true });
      stay.runs.push(run.id);
    } else expect((await visitor.ok('POST', `/v1/runs/${run.id}/cancel`)).status).toBe('cancelled');
  }

  async chat(at: number): Promise<void> {
    const { visitor, stay } = await this.browser(at);
    const mark = `mark-${randomUUID()}`;
    this.model.will(...(stay.user ? [{ calls: [['mine', {}]] as any }] : []), { text: 'Here.' });
    const { stream, state } = await chatOf(visitor, this.agentId, 'thread').say(mark);
    stay.conversations.add(state.conversationId);
    stay.marks.push(mark, ...(stay.user ? [this.lastMark] : []));
    expect(this.model.asked.at(-1)!.raw).toContain(stay.marks.at(-1));
    this.expectOwn(stream + this.model.asked.at(-1)!.raw, stay);
  }

  async erase(user: string): Promise<void> {
    await admin.ok('POST', '/v1/sessions/erasures', { agentId: this.agentId, account: user });
    for (const stay of this.stays) if (stay.user === user) stay.isErased = true;
    await this.expectRevoked(({ stay }) => stay.user === user);
  }

  /** Each browser reads all of its own stay, and nothing of another's. */
  async expectApart(): Promise<void> {
    for (const { visitor, stay } of this.browsers.filter((browser) => browser !== undefined)) {
      const thread = await chatOf(visitor, this.agentId, 'thread').read();
      this.expectOwn(JSON.stringify(thread), stay);
      expect(thread.messages.length > 0).toBe(stay.conversations.size > 0);
      for (const other of this.stays)
        for (const id of other.runs)
          expect((await visitor.call('GET', `/v1/runs/${id}`)).status).toBe(other === stay ? 200 : 404);
    }
  }

  /** The record has lost exactly what was erased. */
  async expectRecord(): Promise<void> {
    for (const { runs, conversations, isErased = false } of this.stays) {
      const kept = [
        ...runs.map((id) => `/v1/runs/${id}`),
        ...[...conversations].map((id) => `/v1/conversations/${this.agentId}/transcripts/${id}`),
      ];
      await eventually(async () => {
        for (const path of kept) expect((await admin.call('GET', path)).status).toBe(isErased ? 404 : 200);
        for (const id of runs) expect((await admin.ok('GET', `/v1/audit/runs/${id}`)).erased).toBe(isErased);
      }, 10_000);
    }
  }

  private expectOwn(text: string, { marks }: Stay): void {
    expect(marks).toEqual(expect.arrayContaining(text.match(/mark-[\da-f-]{36}/g) ?? []));
  }

  private async expectRevoked(isOver: (browser: Browser) => boolean): Promise<void> {
    for (const [at, browser] of this.browsers.entries()) {
      if (!browser || !isOver(browser)) continue;
      const { visitor } = browser;
      expect([401, 404]).toContain((await visitor.call('GET', `/v1/sessions/${visitor.id}`)).status);
      this.browsers[at] = undefined;
    }
  }

  private async browser(at: number): Promise<Browser> {
    return (this.browsers[at] ??= { visitor: await visitorOf(this.agentId), stay: this.newStay() });
  }

  private newStay(): Stay {
    return this.stays[this.stays.push({ runs: [], marks: [], conversations: new Set() }) - 1];
  }
}

const [at, user] = [fc.nat(1), fc.constantFrom(...USERS)];
const step = (weight: number, name: string, ...args: fc.Arbitrary<unknown>[]) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), ...args),
});
const steps = fc.oneof(
  step(6, 'logIn', at, user),
  step(2, 'logOut', at),
  step(4, 'run', at),
  step(5, 'chat', at),
  step(2, 'erase', user),
  step(1, 'publish'),
  step(1, 'replace'),
);

it("never shows one login's data to another, and erases exactly one visitor's", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(steps, { minLength: 30, maxLength: 30 }), async (story) => {
      const world = new World();
      await world.publish();
      for (const [name, ...args] of story) {
        await world[name](...args);
        await world.expectApart();
      }
      await world.expectRecord();
    }),
    { seed: 16, numRuns: 6, endOnFailure: true },
  );
}, 180_000);
