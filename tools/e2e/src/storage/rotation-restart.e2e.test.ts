import { startStandalone } from '@wakil/cluster';
import { SERVICES } from '@wakil/contracts';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { useMessenger } from '../harness/stand-ins/messengers/channels';
import { useBank } from '../harness/stand-ins/bank';
import { Client, eventually } from '../harness/clients/client';
import { prepareDataFolder } from '../harness/setup/data-folder';
import { retirements, ROTATION, storeSealed } from './rotation';

const bank = useBank();
const channel = useMessenger('line');

describe('the master key of a standalone server', () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'wakil-'));
  const env = {
    WAKIL_DATA_DIR: dataDir,
    WAKIL_PORT: '0',
    WAKIL_PRIVATE_ORIGINS: process.env.E2E_ORIGINS,
    WAKIL_ADMIN_KEY: process.env.E2E_ADMIN_KEY,
  };
  let wakil;
  async function restart(step: number) {
    await wakil?.stop();
    wakil = await startStandalone({ env: { ...env, ...ROTATION[step] } });
  }
  beforeAll(() => prepareDataFolder(dataDir));
  afterAll(async () => {
    await wakil.stop();
    rmSync(dataDir, { recursive: true });
  });

  it('is rotated with nothing lost, and the old one is neither dropped early nor taken back', async () => {
    await restart(0);
    const opens = await storeSealed(bank, channel, new Client(env.WAKIL_ADMIN_KEY, wakil.url));
    await expect(restart(3)).rejects.toThrow('WAKIL_OTHER_MASTER_KEYS');
    await restart(2);
    await eventually(() => expect(retirements(wakil.output())).toBe(SERVICES.length), 60_000);
    await expect(restart(0)).rejects.toThrow('another master key');
    await restart(3);
    await opens(wakil.url);
  }, 180_000);
});
