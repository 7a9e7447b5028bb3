import { byId, unwrap } from '@wakil/client';
import type { DatabaseServer } from '@wakil/database';
import { newId, type Sealer } from '@wakil/sealing';
import assert from 'node:assert/strict';
import { agentFor } from '../outside/job';
import { publish } from '../works/wakil';
import type { Installation } from './installation';
import type { Part } from './part';
import { runOrder } from './shop';
import { inStudio } from './studio';

const SLICE = 5000;
const ERASURES = 11;

const COPY = `
  WITH copies AS (SELECT * FROM unnest($1::uuid[], $2::text[], $3::text[]) AS copy (id, state, name)),
    visits AS (INSERT INTO session.visits (id, session_id, agent_id, name, stay, digest)
      SELECT gen_random_uuid(), id, 'bench', decode(name, 'base64'), '', md5(id::text) FROM copies)
  INSERT INTO session.sessions (id, agent_id, agent_since, token_hash, created_at, state)
  SELECT id, 'bench', 1, md5(id::text), now(), decode(state, 'base64') FROM copies`;

/** Copies a logged-in session, each time for another account, until there are `size`. Each has a digest, as it would a minute after its login. */
async function copySession(pool: DatabaseServer['pool'], sealer: Sealer, id: string, size: number) {
  const sql =
    'SELECT state, (SELECT count(*)::int FROM session.sessions) FROM session.sessions WHERE id = $1';
  const [model] = (await pool.query<{ state: Buffer; count: number }>(sql, [id])).rows;
  assert(model);
  const state = sealer.open(model.state, `session:${id}`) as object;
  for (let count = model.count; count < size; count += SLICE) {
    const ids = Array.from({ length: Math.min(SLICE, size - count) }, () => newId());
    await pool.query(COPY, [
      ids,
      ids.map((account) => sealer.seal({ ...state, account }, `session:${account}`)),
      ids.map((account) => sealer.seal({ account }, `visit:${account}`)),
    ]);
  }
  await pool.query('VACUUM ANALYZE');
}

const open = (wakil: Installation) => unwrap(wakil.api.POST('/v1/sessions', { body: { agentId: 'bench' } }));

async function logIn(wakil: Installation, user: string) {
  const session = await open(wakil);
  const login = { ...byId(session.id), body: { args: { user } } };
  assert((await unwrap(wakil.apiAs(session.token).POST('/v1/sessions/{id}/login', login))).loggedIn);
  return session;
}

export const sessions: Part = {
  title: 'sessions',
  sizes: [10_000, 100_000],
  async measure({ bench, table, install }, sizes) {
    const wakil = await install();
    const agent = agentFor(bench.upstream);
    const args = [{ name: 'user', type: 'string', required: true }];
    const request = { method: 'POST', url: `${bench.upstream}/login/{{args.user}}` };
    await publish(wakil.api, 'bench', {
      ...agent,
      actions: agent.actions.map((action) =>
        action.id === 'log_in' ? { ...action, args, request: { ...action.request, ...request } } : action,
      ),
    });
    const model = await logIn(wakil, 'model');
    for (const size of sizes) {
      await wakil.restart((pool) => copySession(pool, wakil.sealer, model.id, size));
      const { api } = wakil;
      await table.time('open one, and log in', 'API', (n) => logIn(wakil, `visitor${n}`), 51);
      const list = async () => assert.equal((await unwrap(api.GET('/v1/sessions'))).items.length, 50);
      await table.time('list', 'API', list, 21);
      const { token } = await logIn(wakil, 'staying');
      await table.time('a private run', 'API', () => runOrder(wakil.apiAs(token), 'bench', 'my_order'), 51);
      await inStudio(wakil, (visit) => table.time('list', 'studio', () => visit('sessions', 'Show more'), 3));

      const erase = async (body: object, erased: string) =>
        assert.deepEqual(await unwrap(api.POST('/v1/sessions/erasures', { body })), { sessionIds: [erased] });
      const others: string[] = [];
      while (others.length < 2 * ERASURES) others.push((await logIn(wakil, `other${others.length}`)).id);
      const other = (n: number) => others[n] as string;
      await table.time('erase a session', 'API', (n) => erase({ sessionId: other(n) }, other(n)), ERASURES);
      const eraseAccount = (n: number) => erase({ agentId: 'bench', account: `other${n}` }, other(n));
      await table.time('erase an account', 'API', (n) => eraseAccount(ERASURES + n), ERASURES);
    }
  },
};
