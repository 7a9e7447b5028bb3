import { Kafka, logLevel } from 'kafkajs';
import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { admin, eventually, publish } from '../harness/clients/client';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const kafka = new Kafka({
  brokers: process.env.E2E_KAFKA_BROKERS!.split(','),
  logLevel: logLevel.NOTHING,
}).admin();
const TOPIC = 2;
// Kafka's name for a setting that was made on the topic itself.
const OWN_SETTING = 1;

/** As a broker's own `compression.type` does, for the topics that a run's events go to. */
async function compressWith(value: string): Promise<void> {
  for (const name of ['wakil.internal.runs', 'wakil.runs.v1']) {
    const read = async () =>
      (await kafka.describeConfigs({ includeSynonyms: false, resources: [{ type: TOPIC, name }] }))
        .resources[0].configEntries;
    const configEntries = (await read())
      .filter(
        ({ configSource, configName }) => configSource === OWN_SETTING && configName !== 'compression.type',
      )
      .map(({ configName, configValue }) => ({ name: configName, value: configValue }))
      .concat({ name: 'compression.type', value });
    await kafka.alterConfigs({ validateOnly: false, resources: [{ type: TOPIC, name, configEntries }] });
    await eventually(async () =>
      expect(await read()).toContainEqual(
        expect.objectContaining({ configName: 'compression.type', configValue: value }),
      ),
    );
  }
}

let agentId: string;
// More than one block of each codec.
const note = randomBytes(100_000).toString('hex');

beforeAll(async () => {
  await kafka.connect();
  const url = api.on('/note', () => ({ note }));
  agentId = await publish({ actions: [{ id: 'read', type: 'http', name: 'Read', request: { url } }] });
});
afterAll(async () => {
  await compressWith('producer');
  await kafka.disconnect();
});

test.each(['lz4', 'snappy', 'zstd', 'gzip'])('a run reaches the log through a topic in %s', async (codec) => {
  await compressWith(codec);
  const { id } = await admin.ok('POST', '/v1/runs', { agentId, actionId: 'read' });
  await eventually(async () =>
    expect((await admin.call('GET', `/v1/audit/runs/${id}`)).text.includes(note)).toBe(true),
  );
});

test('the example consumer reads them all', async () => {
  const consumer = execFile(process.execPath, ['examples/analytics/consumer.mjs'], {
    env: { KAFKA_BROKERS: process.env.E2E_KAFKA_BROKERS },
    maxBuffer: Infinity,
  });
  let output = '';
  consumer.stdout!.on('data', (text) => (output += text));
  await eventually(() => expect(output).toContain(`"${agentId}","actionId":"read","runs":4`), 40_000).finally(
    () => consumer.kill('SIGKILL'),
  );
});
