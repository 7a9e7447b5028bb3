// The table "When something is down" in docs/operations.md, row by row, and what a stop lets finish.
import { startInfrastructure, startServices } from '@wakil/cluster';
import { newId } from '@wakil/sealing';
import { Kafka, logLevel } from 'kafkajs';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { useBank } from '../harness/stand-ins/bank';
import { Client, eventually, keyFor, publish, visitorOf } from '../harness/clients/client';
import { ask, chatOf, flow, tell } from '../harness/clients/chat';
import { useFeatures } from './features';

jest.setTimeout(180_000);
const bank = useBank();
const { api } = bank;
const features = useFeatures(bank);
const dataDir = mkdtempSync(join(tmpdir(), 'wakil-cluster-'));
let infrastructure, services, admin: Client;

// Local programs of its own, since these tests stop PostgreSQL and Kafka and start them again.
beforeAll(async () => {
  infrastructure = await startInfrastructure({ dataDir });
  const env = {
    WAKIL_ADMIN_KEY: process.env.E2E_ADMIN_KEY,
    WAKIL_MASTER_KEY: process.env.E2E_MASTER_KEY,
    WAKIL_PRIVATE_ORIGINS: api.origin,
  };
  services = await startServices({
    ...infrastructure,
    port: 0,
    env,
    logDir: '.cache/cluster-test-logs/when-down',
  });
  admin = new Client(env.WAKIL_ADMIN_KEY, services.url);
  const slow = (id: string, method: string) => ({
    id,
    type: 'http',
    name: id,
    direct: true,
    request: { method, url: `${api.origin}/${id}`, timeoutMs: 60_000 },
  });
  const read = { id: 'act', type: 'action', action: 'read', next: 'done' };
  const actions = [slow('read', 'GET'), slow('write', 'POST')];
  await publish(
    { actions, ...flow(ask('act'), read, tell('done', 'Got {{act.result.answer}}')) },
    'slow',
    admin,
  );
  // Last, since it waits until every service has all that is published.
  await features.setUp(admin);
});
afterAll(async () => {
  await services?.stop();
  await infrastructure?.stop();
  rmSync(dataDir, { recursive: true });
});

const processOf = (service: string) => services.processes[service][0];
const statusOf = async (service: string, path: string) => (await fetch(processOf(service).url + path)).status;
const unavailable = (...uses: string[]) => Object.fromEntries(uses.map((use) => [use, 'unavailable']));
const FAILED_SEARCH = { 'knowledge run': 'the run: unavailable' };
const RUNS = [
  'public run by key',
  'public run by a known token',
  'public run by a new token',
  'private run',
  'knowledge run',
];
const CHATS = ['chat', 'action node', 'preview'];
const EDITS = ['editing', 'publishing', 'publishing with sources', 'uses of secrets'];

/** Starts something that calls the API, and resolves once the API has the request. It answers when told to. */
async function heldAt(path: string, start: () => Promise<any>) {
  let release: ((reply: object) => void) | undefined;
  api.on(path, () => new Promise((resolve) => (release = resolve)));
  const outcome = start();
  await eventually(() => expect(release).toBeDefined());
  return { outcome, answer: () => release!({ answer: 42 }) };
}
async function heldTurn() {
  const chat = chatOf(await visitorOf('slow', admin), 'slow');
  return heldAt('/read', () => chat.say('Go'));
}

it.each([
  ['config', unavailable(...EDITS, 'preview', 'studio', 'widget')],
  [
    'session',
    unavailable('public run by a new token', 'private run', 'new session', 'login', 'chat', 'action node'),
  ],
  ['knowledge', { ...unavailable('search', 'publishing with sources', 'uses of secrets'), ...FAILED_SEARCH }],
  ['action', { ...unavailable(...RUNS, 'MCP'), 'action node': 'the turn' }],
  ['audit', unavailable('log')],
  ['conversation', unavailable(...CHATS)],
])('with %s down, only what needs it stops, and goes on once it is back', async (service, stopped) => {
  const tryAll = await features.prepare();
  const chat = chatOf(await visitorOf('talk', admin), 'talk');
  await chat.start();
  await processOf(service).stop();
  expect(await tryAll()).toEqual(stopped);
  await processOf(service).start();
  await features.allWork();
  expect((await chat.say('Hello')).texts).toEqual(['Done', 'What?']);
});

it('with audit down, a run that only the log keeps is unavailable and never missing, and is read on its return', async () => {
  const look = (headers = {}) => admin.ok('POST', '/v1/runs', { agentId: 'bank', actionId: 'look' }, headers);
  const read = ({ id }) => admin.call('GET', `/v1/runs/${id}`);
  const earlier = await look();
  expect((await read(earlier)).body).toEqual(earlier);
  await processOf('audit').stop();
  const [run, keyed] = [await look(), await look({ 'idempotency-key': 'one' })];
  expect([(await read(run)).body.code, (await read(keyed)).body]).toEqual(['unavailable', keyed]);

  await processOf('audit').start();
  const refusals = new Set();
  await eventually(async () => {
    const { body } = await read(run);
    refusals.add(body.code);
    expect(body).toEqual(run);
  }, 60_000);
  expect(refusals).not.toContain('not_found');
  expect((await read({ id: newId() })).body.code).toBe('not_found');
});

it('with one API hanging, all else goes on', async () => {
  const { outcome, answer } = await heldTurn();
  expect(await (await features.prepare())()).toEqual({});
  answer();
  await outcome;
});

it('with PostgreSQL down, nothing is sent, and a write that was is recorded on its return', async () => {
  const tryAll = await features.prepare();
  const visitor = await visitorOf('slow', admin);
  const { id } = await visitor.ok('POST', '/v1/runs', { agentId: 'slow', actionId: 'write' });
  const write = await heldAt('/write', () => visitor.ok('POST', `/v1/runs/${id}/confirm`));
  const waiting = await visitor.ok('POST', '/v1/runs', { agentId: 'slow', actionId: 'write' });
  const turn = await heldTurn();
  await infrastructure.postgres.kill('SIGQUIT');
  write.answer();
  turn.answer();

  expect(await tryAll()).toEqual({
    ...unavailable(...RUNS, ...CHATS, ...EDITS, 'new session', 'login', 'search', 'log'),
    MCP: 'the tool: unavailable',
  });
  expect((await visitor.call('POST', `/v1/runs/${waiting.id}/confirm`)).body.code).toBe('unavailable');
  expect((await turn.outcome).end).toMatchObject({ type: 'RUN_ERROR', code: 'unavailable' });
  for (const service of Object.keys(services.processes)) expect(await statusOf(service, '/readyz')).toBe(503);

  await infrastructure.postgres.start();
  expect(await write.outcome).toMatchObject({ status: 'completed', result: { answer: 42 } });
  await features.allWork();
  await eventually(async () =>
    expect((await admin.ok('GET', `/v1/audit/runs/${id}`)).status).toBe('completed'),
  );
  expect(api.requests('/write')).toHaveLength(1);
});

it('with Kafka down, events and changes wait, and only a new process is not ready', async () => {
  const tryAll = await features.prepare();
  const key = await keyFor('runner', [], admin);
  const look = () => key.call('POST', '/v1/runs', { agentId: 'bank', actionId: 'look' });
  await eventually(async () => expect((await look()).status).toBe(200));
  await infrastructure.kafka.kill('SIGTERM');
  await admin.ok('DELETE', `/v1/keys/${key.id}`);

  expect(await tryAll()).toEqual({
    ...unavailable(
      ...CHATS,
      'public run by a new token',
      'private run',
      'publishing with sources',
      'uses of secrets',
    ),
    ...FAILED_SEARCH,
  });
  const { id, status } = (await look()).body;
  expect([status, await statusOf('action', '/readyz')]).toEqual(['completed', 200]);
  await processOf('audit').kill('SIGKILL');
  const restarted = processOf('audit').start();
  expect(await eventually(() => statusOf('audit', '/readyz'))).toBe(503);

  await Promise.all([infrastructure.kafka.start(), restarted]);
  await features.allWork();
  await eventually(async () => expect((await look()).status).toBe(401), 60_000);
  await eventually(() => admin.ok('GET', `/v1/audit/runs/${id}`), 60_000);
});

it('on SIGTERM takes no more questions, answers the one that it has, and exits', async () => {
  const { outcome, answer } = await heldTurn();
  const kafka = new Kafka({ brokers: [infrastructure.kafkaBrokers], logLevel: logLevel.NOTHING }).admin();
  const readers = async () =>
    (await kafka.describeGroups(['wakil.internal.questions.action'])).groups[0].members;
  await kafka.connect();
  try {
    expect(await readers()).toHaveLength(1);
    void processOf('action').kill('SIGTERM');
    await eventually(async () => expect(await readers()).toEqual([]));
  } finally {
    await kafka.disconnect();
  }
  // The API is slow enough that a process which did not wait would be gone.
  await setTimeout(1500);
  answer();
  expect((await outcome).texts).toEqual(['Got 42', 'What?']);
  expect(await processOf('action').exited).toBe(0);
});
