// What needs a server of its own: a restart, a short limit on silence, and a default model.
import { startStandalone } from '@wakil/cluster';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chatOf } from '../harness/clients/chat';
import { Client, publish, unique } from '../harness/clients/client';
import { useBank } from '../harness/stand-ins/bank';
import { useModels } from '../harness/stand-ins/chat-model';

const bank = useBank();
const modelOf = useModels();
const byDefault = modelOf('openai');
const dataDir = mkdtempSync(join(tmpdir(), 'wakil-'));
const env = {
  WAKIL_DATA_DIR: dataDir,
  WAKIL_PORT: '0',
  WAKIL_ADMIN_KEY: process.env.E2E_ADMIN_KEY!,
  WAKIL_PRIVATE_ORIGINS: process.env.E2E_ORIGINS!,
  WAKIL_MODEL_PROVIDER: 'openai',
  WAKIL_MODEL_URL: byDefault.setting.url,
  WAKIL_MODEL: byDefault.setting.name,
  WAKIL_MODEL_CONTEXT_TOKENS: '9000',
  WAKIL_MODEL_TIMEOUT_MS: '2000',
  // What the SDK's providers would read.
  OPENAI_API_KEY: 'marker-env',
  AZURE_API_KEY: 'marker-env',
  ANTHROPIC_API_KEY: 'marker-env',
  GOOGLE_GENERATIVE_AI_API_KEY: 'marker-env',
};
let wakil;
const admin = () => new Client(env.WAKIL_ADMIN_KEY, wakil.url);
beforeAll(async () => void (wakil = await startStandalone({ env })));
afterAll(async () => {
  await wakil.stop();
  rmSync(dataDir, { recursive: true });
});

async function customerOf(model: object) {
  const agentId = await publish({ ...bank.agent(), model }, unique('agent'), admin());
  const who = await bank.customer(agentId, {}, admin());
  await who.logIn();
  return { ...who, agentId, chat: () => chatOf(new Client(who.visitor.token, wakil.url), agentId, 'thread') };
}

it('gives each provider its reasoning back after kill -9, and no key from the environment', async () => {
  const waiting: any[] = [];
  for (const dialect of ['openai', 'azure', 'anthropic', 'gemini', 'gemini-compatible', 'deepseek']) {
    const model = modelOf(dialect);
    const who = await customerOf(model.setting);
    model.will({ thought: 'mused', calls: [['transfer', {}]] }, { text: 'Sent.' });
    waiting.push({ dialect, model, who, card: await who.chat().say('Pay') });
  }
  await wakil.kill('SIGKILL');
  wakil = await startStandalone({ env });
  for (const { dialect, model, who, card } of waiting) {
    const { texts } = await who.chat().confirm(card);
    const { thoughts, key } = model.asked.at(-1);
    expect([dialect, texts, thoughts, who.sent('transfer').length]).toEqual([
      dialect,
      ['Sent.'],
      ['mused'],
      1,
    ]);
    expect(key ?? '').not.toContain('marker-env');
  }
});

it("takes pings and comments for no silence, and falls back to the server's model after a silence", async () => {
  const steps = [
    { text: 'Pinged.', pings: 25 },
    { text: 'Commented.', pings: 25 },
    { hold: new Promise(() => undefined) },
  ];
  byDefault.will({ text: 'Instead.' });
  const turns = ['anthropic', 'openai-compatible', 'gemini'].map(async (dialect, index) => {
    const model = modelOf(dialect);
    model.will(steps[index]);
    return (await (await customerOf({ ...model.setting, fallback: {} })).chat().say('Hi')).texts;
  });
  expect(await Promise.all(turns)).toEqual([['Pinged.'], ['Commented.'], ['Instead.']]);
});

it("lets an agent tune the server's model, but not enlarge its context", async () => {
  const { agentId } = await customerOf({});
  byDefault.will({ text: 'One.' }, { text: 'No.' });
  const model = { contextTokens: 500_000, reasoningEffort: 'low' };
  const tested = await admin().ok('POST', `/v1/conversations/${agentId}/model/test`, { model });
  expect(tested).toMatchObject({ model: 'gpt-5.6', contextTokens: 9000 });
  expect(byDefault.asked.at(-1)!.body.reasoning).toEqual({ effort: 'low' });
});
