import { createClient } from '@wakil/client';
import { DEMO_USERS, DemoState, loadExamples, readExamples, startSampleApi } from '@wakil/demo';
import { load } from 'js-yaml';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { logIn, MESSENGERS, useMessenger } from '../harness/stand-ins/messengers/channels';
import { chatOf } from '../harness/clients/chat';
import { admin, publish, replicated, visitorOf } from '../harness/clients/client';
import { useCommand } from '../harness/clients/command';
import { exemptOrigin, useUpstream } from '../harness/stand-ins/upstream';

const upstream = useUpstream(1);
const { wakil, folder } = useCommand();
let api,
  hoursLater = 0;
beforeAll(async () => {
  const now = () => Date.now() + hoursLater * 3_600_000;
  api = await startSampleApi({ port: Number(new URL(exemptOrigin()).port), now });
  await loadExamples(
    createClient(admin.url, () => admin.token!),
    new DemoState(join(folder, 'demo')),
    api,
  );
  await replicated();
}, 120_000);
afterAll(() => api.stop());

async function visit(agentId: string, isLoggedIn = true) {
  const visitor = await visitorOf(agentId);
  const [{ username, password }] = DEMO_USERS;
  if (isLoggedIn)
    await visitor.ok('POST', `/v1/sessions/${visitor.id}/login`, { args: { username, password } });
  const chat = chatOf(visitor, agentId);
  await chat.start();
  return chat;
}

/** A copy of an example, in which one action calls another address. */
function publishWith(agentId: string, actionId: string, url: string) {
  const agent: any = readExamples('agents', api.url)[agentId];
  agent.actions.find(({ id }) => id === actionId).request.url = url;
  return publish(agent);
}

// These two test the examples' words, which are the same on a cluster and take minutes there.
const itInOneProcess = process.env.E2E_SERVICE_URLS ? it.skip : it;

itInOneProcess(
  'passes the conversation tests in examples/',
  async () => {
    const { code, out } = await wakil(`test ${resolve('examples/tests')}`);
    expect(out).toMatch(/\d\d passed, 0 failed/);
    expect(code).toBe(0);
  },
  120_000,
);

describe('everyday wordings, with no model', () => {
  const ERRANDS = {
    track: /order number|^Order A\d+ is|注文番号/,
    refund: /^Which order|どのご注文|Refund this order/,
    balance: /saldo Anda/,
    transfer: /^Kirim ke siapa|^Berapa jumlahnya|Kirim uang ini/,
  };
  const NO_ANSWER = /could not find an answer|見つかりませんでした|tidak menemukan/;

  /** A stated answer is wrong unless it is the one sought. Anything else that misses is only a miss. */
  async function judge(agentId: string, { say, errand, answer, product, none }) {
    const base = `${api.url}/${agentId.replace('-', '/')}`;
    const { faq } = await (await fetch(`${base}/faq`)).json();
    const turn = await (await visit(agentId)).say(say);
    const said = [...turn.texts, turn.card?.confirmation?.title ?? ''].join('\n');
    const stated = turn.references.find(({ url }) => url?.includes('#faq-'))?.url.split('#faq-')[1];
    const isRight = errand
      ? errand === 'person'
        ? turn.state?.handoff === 'waiting'
        : ERRANDS[errand].test(said)
      : answer
        ? stated === answer || turn.choices?.includes(faq.find(({ id }) => id === answer).question)
        : product
          ? turn.stream.includes(`/pictures/${product}.svg`)
          : none && NO_ANSWER.test(said);
    return { say, said, choices: turn.choices, verdict: isRight ? 'right' : stated ? 'wrong' : 'missed' };
  }

  itInOneProcess(
    'reach the right place at least 32 times in 40, and never get a wrong answer stated',
    async () => {
      const wordings = load(readFileSync('tools/e2e/src/demo/wordings.yaml', 'utf8')) as Record<
        string,
        any[]
      >;
      const results: any[] = [];
      for (const [agentId, list] of Object.entries(wordings))
        for (const wording of list) results.push(await judge(agentId, wording));
      const others = results.filter(({ verdict }) => verdict !== 'right');
      expect(results).toHaveLength(40);
      expect(others.filter(({ verdict }) => verdict === 'wrong')).toEqual([]);
      expect(others.length > 8 ? others : []).toEqual([]);
    },
    120_000,
  );
});

describe('the shop', () => {
  it('does not take an outage of its API for a missing order', async () => {
    const down = upstream.on('/down/*', (_, response) => response.writeHead(503).end());
    const chat = await visit(await publishWith('shop', 'track_order', `${down}{{args.order_id}}`), false);
    expect((await chat.say('Where is my order A1001?')).texts).toEqual([
      'I cannot reach our order system just now. Please try again soon.',
    ]);
  });

  it('refunds an order once', async () => {
    const chat = await visit('shop');
    expect((await chat.confirm(await chat.say('Refund order A1002'))).texts).toEqual([
      expect.stringContaining('32.00'),
    ]);
    expect((await chat.say('Refund order A1002')).texts).toEqual([
      expect.stringContaining('already been refunded'),
    ]);
  });
});

describe.each(MESSENGERS)('the shop on %s', (type) => {
  const channel = useMessenger(type);
  const [{ username, password }, order] =
    type === 'line' ? [DEMO_USERS[0], 'A1004'] : [DEMO_USERS[1], 'A2004'];

  it('takes a refund through its login, quote, approval and late outcome, with the same flow', async () => {
    const agentId = await channel.connect(readExamples('agents', api.url).shop);
    const person = channel.platform.person();
    await person.follow();
    await person.until('Get a refund');
    await person.press('Get a refund');
    await logIn(person, { username, password });
    const { buttons } = await person.until(order);
    await person.press(buttons.find(({ label, detail }) => `${label} ${detail}`.includes(order))!.label);
    expect((await person.until('Refund this order?')).text).toMatch(/You get back.*\$/s);
    await person.press('Refund it');
    await person.until('needs approval from our staff');

    const { items } = await admin.ok('GET', `/v1/runs?agentId=${agentId}&needs=approval`);
    await admin.ok('POST', `/v1/runs/${items[0].id}/approve`);
    await person.until('has gone through');
    expect(JSON.stringify(channel.platform.requests)).not.toContain(password);
  });
});

describe('the bank', () => {
  it('adds transfers up to the daily limit across sessions, and outlives its token', async () => {
    const first = await visit('bank');
    await first.confirm(await first.say('kirim 600rb ke Budi'));
    const second = await visit('bank');
    expect((await second.say('kirim Rp 500.000 ke Budi')).texts).toEqual([
      expect.stringContaining('limit harian'),
    ]);
    hoursLater = 2;
    expect((await second.say('Cek saldo')).texts).toEqual([expect.stringMatching(/Rp\s1\\?\.900\\?\.000/)]);
  });

  it('returns to its menu after a transfer that got no clear answer', async () => {
    const lost = upstream.on('/lost', (_, response) => response.writeHead(502).end());
    const chat = await visit(await publishWith('bank', 'transfer', lost));
    expect((await chat.confirm(await chat.say('kirim 50rb ke Budi'))).choices).toContain('Cek saldo');
    expect((await chat.say('Berapa saldo saya?')).texts).toEqual([expect.stringContaining('saldo Anda')]);
  });
});
