import { startStandalone } from '@wakil/cluster';
import { idAt } from '@wakil/contracts';
import { openEmbedded } from '@wakil/database';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, publish, visitorOf } from '../harness/clients/client';
import { ask, chatOf, flow } from '../harness/clients/chat';
import { prepareDataFolder } from '../harness/setup/data-folder';

const dataDir = mkdtempSync(join(tmpdir(), 'wakil-'));
const env = { WAKIL_DATA_DIR: dataDir, WAKIL_PORT: '0', WAKIL_ADMIN_KEY: 'k'.repeat(32) };
beforeAll(() => prepareDataFolder(dataDir));
afterAll(() => rmSync(dataDir, { recursive: true }));

// Days since it began, and since its last turn.
const AGES = {
  'chat, in use': [60, 1],
  'chat, old': [40, 31],
  'chat, recent': [29, 29],
  'preview, in use': [50, 1],
  'preview, old': [9, 8],
  'preview, recent': [6, 6],
};
const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);

/** A start begins a round of trimming, and a stop waits for its end. */
async function runWakil(settings: object, work?: (admin: Client) => Promise<void>) {
  const wakil = await startStandalone({ env: { ...env, ...settings } });
  try {
    await work?.(new Client(env.WAKIL_ADMIN_KEY, wakil.url));
  } finally {
    await wakil.stop();
  }
}

async function inDatabase(work: (pool) => Promise<any>) {
  const database = await openEmbedded(join(dataDir, 'database'));
  return work(database.pool).finally(() => database.close());
}

/** Copies the real chat and the real preview, each with one message, into the past. */
async function age(pool) {
  for (const [name, [began, lastTurn]] of Object.entries(AGES)) {
    const id = idAt(daysAgo(began).getTime());
    await pool.query(
      `INSERT INTO conversation.conversations (id, thread, agent_id, agent_version, session_id, stay, updated_at)
       SELECT $1, $2, agent_id, agent_version, session_id, stay, $3 FROM conversation.conversations
       WHERE (session_id IS NULL) = $4 LIMIT 1`,
      [id, name, daysAgo(lastTurn), name.startsWith('preview')],
    );
    await pool.query(`INSERT INTO conversation.messages VALUES ($1, $1, 0, '')`, [id]);
  }
}

/** The aged conversations that are left. No message may outlive its own. */
const left = () =>
  inDatabase(async (pool) => {
    const { rows } = await pool.query(`SELECT id FROM conversation.messages WHERE message = ''`);
    const kept = await pool.query(
      `SELECT thread FROM conversation.conversations WHERE thread LIKE '%, %' ORDER BY 1`,
    );
    expect(rows).toHaveLength(kept.rows.length);
    return kept.rows.map(({ thread }) => thread);
  });

it('trims a preview a week after its last turn, and a chat only past WAKIL_RETENTION_DAYS', async () => {
  await runWakil({}, async (admin) => {
    await publish(flow(ask('q')), 'shop', admin);
    await chatOf(await visitorOf('shop', admin), 'shop').start();
    await chatOf(admin, 'shop', undefined, {}).start();
  });
  await inDatabase(age);

  await runWakil({});
  expect(await left()).toEqual([
    'chat, in use',
    'chat, old',
    'chat, recent',
    'preview, in use',
    'preview, recent',
  ]);
  await runWakil({ WAKIL_RETENTION_DAYS: '30' });
  expect(await left()).toEqual(['chat, in use', 'chat, recent', 'preview, in use', 'preview, recent']);
});
