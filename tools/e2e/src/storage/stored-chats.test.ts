import { type Standalone, startStandalone } from '@wakil/cluster';
import { type DatabaseServer, openEmbedded } from '@wakil/database';
import { Sealer } from '@wakil/sealing';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { extract } from 'tar';
import { Client } from '../harness/clients/client';
import { chatOf } from '../harness/clients/chat';

const folder = mkdtempSync(join(tmpdir(), 'wakil-chats-'));
const TYPED = 'my password is marker-1, card 4111111111111111';
let made, sealer: Sealer;

beforeAll(async () => {
  await extract({ file: join(__dirname, '../../stored/format-2.tar.br'), cwd: folder, preserveOwner: false });
  made = JSON.parse(readFileSync(join(folder, 'made.json'), 'utf8'));
  sealer = new Sealer(readFileSync(join(folder, 'data/master.key'), 'utf8').trim());
});
afterAll(() => rmSync(folder, { recursive: true }));

/** A start begins a round of upkeep, and a stop waits for its end. */
async function runWakil(work?: (wakil: Standalone) => Promise<void>) {
  const own = { WAKIL_DATA_DIR: join(folder, 'data'), WAKIL_PORT: '0', WAKIL_ADMIN_KEY: made.adminKey };
  const wakil = await startStandalone({ env: { ...own, WAKIL_IDLE_SESSION_DAYS: '36500' } });
  try {
    await work?.(wakil);
  } finally {
    await wakil.stop();
  }
}

/** Gives the stored chat's state, which `change` may alter. */
async function storedState(change?: (state, pool: DatabaseServer['pool'], id: string) => Promise<unknown>) {
  const server = await openEmbedded(join(folder, 'data/database'));
  try {
    const { rows } = await server.pool.query(
      'SELECT id, state FROM conversation.conversations WHERE session_id IS NOT NULL',
    );
    expect(rows).toHaveLength(1);
    const [{ id, state: sealed }] = rows;
    const state = sealer.open(Buffer.from(sealed), `conversation:${id}`);
    await change?.(state, server.pool, id);
    await server.pool.query(
      `UPDATE conversation.conversations SET state = decode($2, 'base64') WHERE id = $1`,
      [id, sealer.seal(state, `conversation:${id}`)],
    );
    return JSON.stringify(state);
  } finally {
    await server.close();
  }
}

const exchange = (id: string, result: object) => {
  const call = { id, name: id, input: '{}' };
  const text = JSON.stringify({ status: 'completed', result });
  return [
    { role: 'assistant', text: '', calls: [call] },
    { role: 'tool', call, text },
  ];
};

it('screens the history and the transcript that a release stored, and later lets go of their secrets', async () => {
  await storedState(async (state, pool, id) => {
    const said = [
      { role: 'user', text: TYPED },
      { role: 'assistant', text: 'I noted marker-1. Please enter your PIN.' },
      { role: 'user', text: '482913' },
    ];
    state.turns.push(said, [
      { role: 'user', text: 'My profile' },
      ...exchange('profile', { name: 'Budi', access_token: 'marker-2' }),
      ...exchange('find', { hits: [{ fields: { supplier: 'marker-3' } }] }),
    ]);
    for (const { role, text } of said)
      await pool.query(
        `INSERT INTO conversation.messages VALUES (gen_random_uuid(), $1, $2, decode($3, 'base64'))`,
        [
          id,
          state.length++,
          sealer.seal({ id: `old-${state.length}`, role, content: text }, `conversation:${id}`),
        ],
      );
  });

  await runWakil(async ({ url }) => {
    const { token, agentId, threadId } = made.chat;
    const chat = chatOf(new Client(token, url), agentId, threadId);
    const { conversationId } = (await chat.say('cup')).state;
    const path = `/v1/conversations/${agentId}/transcripts/${conversationId}`;
    const { text } = await new Client(made.adminKey, url).call('GET', path);
    expect(text).toContain('my password is ***, card ***');
    expect(text).not.toMatch(/marker|4111111|482913/);
  });

  await storedState(async (state, pool) => {
    const history = JSON.stringify(state.turns);
    expect(history).toContain('Budi');
    expect(history).not.toMatch(/marker|4111111|482913/);
    // Half an hour passes, and the visitor does not come back.
    expect(state.secrets).toHaveLength(3);
    for (const secret of state.secrets) secret.until -= 30 * 60_000;
    await pool.query(
      `UPDATE conversation.conversations SET secrets_until = secrets_until - interval '30 minutes'`,
    );
  });
  await runWakil();
  expect(await storedState()).not.toMatch(/marker|4111111|482913/);
});
