import { Kafka, logLevel, Partitioners } from 'kafkajs';
import { admin, eventually, publish, storeSecret, unique, visitorOf } from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const kafka = new Kafka({ brokers: process.env.E2E_KAFKA_BROKERS!.split(','), logLevel: logLevel.NOTHING });
const consumer = kafka.consumer({ groupId: unique('reader'), maxWaitTimeInMs: 200 });
const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
const messages: any[] = [];
const on = (topic: string, key: string) =>
  messages.filter((message) => message.topic === topic && `${message.key}` === key);
let run;

beforeAll(async () => {
  // From now on, since other suites leave hundreds of megabytes.
  await Promise.all([consumer.connect(), producer.connect()]);
  await consumer.subscribe({ topics: [/^wakil\./] });
  const fetched = new Promise((resolve) => consumer.on(consumer.events.FETCH, resolve));
  await consumer.run({
    eachMessage: async ({ topic, message }) => void messages.push({ topic, ...message }),
  });
  await fetched;

  const secret = await storeSecret('marker-secret');
  const login = {
    method: 'POST',
    url: api.on('/login', () => ({ token: 'marker-token' })),
    body: '{"p":"<password>"}',
  };
  const look = {
    url: api.on('/look', () => ({ name: 'marker-result' })),
    query: 'q=<q>',
    headers: { 'X-API-Key': `{{secrets.${secret}}}` },
  };
  const agentId = await publish({
    context: { loginAction: 'log_in' },
    actions: [
      { id: 'log_in', type: 'http', name: 'Log in', request: login, saveToContext: { token: '$.token' } },
      {
        id: 'look',
        type: 'http',
        name: 'Look',
        private: true,
        args: [{ name: 'q', type: 'string' }],
        request: look,
      },
    ],
  });
  const visitor = await visitorOf(agentId);
  run = await visitor.ok('POST', '/v1/runs', { agentId, actionId: 'look', args: { q: 'marker-argument' } });
  await visitor.ok('POST', `/v1/sessions/${visitor.id}/login`, { args: { password: 'marker-password' } });

  await eventually(() =>
    expect([on('wakil.runs.v1', run.id).length, on('wakil.internal.runs', run.id).length]).toEqual([3, 3]),
  );
});
afterAll(() => Promise.all([consumer.disconnect(), producer.disconnect()]));

describe('the topics', () => {
  it("carry a run's changes in order, as CloudEvents in binary mode, keyed by its id", () => {
    const events = on('wakil.runs.v1', run.id);
    expect(events.map(({ headers }) => `${headers.ce_type}`)).toEqual([
      'wakil.run.waiting',
      'wakil.run.running',
      'wakil.run.completed',
    ]);
    expect(['ce_specversion', 'ce_source', 'ce_subject'].map((name) => `${events[2].headers[name]}`)).toEqual(
      ['1.0', '/wakil/action', run.id],
    );
    expect(JSON.parse(events[2].value)).toMatchObject({
      id: run.id,
      actionId: 'look',
      status: 'completed',
      httpStatus: 200,
    });
  });

  it('show no credential, argument or result, and nothing readable on an internal one', () => {
    const topicsWith = (text: string) => [
      ...new Set(messages.filter(({ value }) => value.includes(text)).map(({ topic }) => topic)),
    ];
    expect(topicsWith('marker-')).toEqual([]);
    expect(topicsWith('"agentId"')).toEqual(expect.arrayContaining(['wakil.runs.v1', 'wakil.sessions.v1']));
    expect(topicsWith('"agentId"').filter((topic) => topic.includes('internal'))).toEqual([]);
  });

  it('take a repeated and a malformed message: one changes nothing, and the other becomes a dead letter', async () => {
    const [{ key, value }] = on('wakil.internal.runs', run.id);
    await producer.send({
      topic: 'wakil.internal.runs',
      messages: [
        { key, value },
        { key, value: '{"forged": true}' },
      ],
    });
    const [letter] = await eventually(async () => {
      const { items } = await admin.ok('GET', '/v1/audit/dead-letters');
      expect(items).toMatchObject([{ consumer: 'audit.log', stream: 'runs' }]);
      return items;
    });
    const { status, timeline } = await admin.ok('GET', `/v1/audit/runs/${run.id}`);
    expect([status, timeline.length]).toEqual(['completed', 3]);

    expect((await admin.call('POST', `/v1/audit/dead-letters/${letter.id}/replay`)).status).toBe(409);
    await admin.ok('DELETE', `/v1/audit/dead-letters/${letter.id}`);
    expect((await admin.ok('GET', '/v1/audit/dead-letters')).items).toEqual([]);
  });
});
