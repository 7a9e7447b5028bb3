import { startStandalone } from '@wakil/cluster';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { useBank } from '../harness/stand-ins/bank';
import { Client, eventually, publish } from '../harness/clients/client';
import { chatOf } from '../harness/clients/chat';
import { useModels } from '../harness/stand-ins/chat-model';
import { prepareDataFolder } from '../harness/setup/data-folder';

const bank = useBank();
const model = useModels()();
const dataDir = mkdtempSync(join(tmpdir(), 'wakil-'));
const env = {
  WAKIL_DATA_DIR: dataDir,
  WAKIL_PORT: '0',
  WAKIL_ADMIN_KEY: process.env.E2E_ADMIN_KEY!,
  // The operator's own model needs no entry.
  WAKIL_PRIVATE_ORIGINS: bank.api.origin,
  WAKIL_MODEL_URL: model.setting.url,
  WAKIL_MODEL: 'scripted',
  WAKIL_MODEL_TIMEOUT_MS: '3000',
};
let wakil;
beforeAll(() => prepareDataFolder(dataDir));
afterAll(async () => {
  await wakil.stop();
  rmSync(dataDir, { recursive: true });
});

it('goes on after kill -9, at a card and in the middle of a turn, and sends each write once', async () => {
  wakil = await startStandalone({ env });
  const admin = new Client(env.WAKIL_ADMIN_KEY, wakil.url);
  const { visitor, logIn, sent } = await bank.customer(await publish(bank.agent(), 'bank', admin), {}, admin);
  await logIn();
  const thread = (id: string) => chatOf(new Client(visitor.token, wakil.url), 'bank', id);
  const never = new Promise(() => undefined);
  model.will({ calls: [['transfer', {}]] }, { calls: [['transfer', {}]] }, { hold: never });
  const [waiting, cutOff] = [await thread('waiting').say('Pay'), await thread('cut').say('Pay')];
  const confirming = thread('cut')
    .confirm(cutOff)
    .catch(() => undefined);
  await eventually(() => expect(model.asked).toHaveLength(3));
  await wakil.kill('SIGKILL');
  await confirming;

  wakil = await startStandalone({ env });
  model.will({ text: 'Sent.' }, { hold: never });
  expect((await thread('waiting').confirm(waiting)).texts).toEqual(['Sent.']);
  expect(await thread('cut').confirm(cutOff)).toMatchObject({
    card: { status: 'completed' },
    end: { code: 'model_timeout' },
  });
  expect(sent('transfer')).toHaveLength(2);
});
