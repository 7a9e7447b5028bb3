import { type Standalone, startStandalone } from '@wakil/cluster';
import { openEmbedded, openPostgres } from '@wakil/database';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { useMessenger } from '../harness/stand-ins/messengers/channels';
import { useBank } from '../harness/stand-ins/bank';
import { admin, Client, eventually, keyFor, publish, visitorOf } from '../harness/clients/client';
import { flow } from '../harness/clients/chat';
import { useCommand } from '../harness/clients/command';
import { useScriptedModel } from '../harness/stand-ins/embeddings-model';
import { goods, ingest, search, upload } from '../harness/clients/knowledge';
import { storeSealed } from './rotation';

/** A backup's rows by table, in no order. */
function tablesOf(file: string): Record<string, string[]> {
  const tables = {};
  let rows: string[] = [];
  for (const line of gunzipSync(readFileSync(file)).toString().trim().split('\n')) {
    const part = JSON.parse(line);
    if (part.table) rows = tables[part.table] = [];
    if (part.sequences) rows = tables['sequences'] = [];
    rows.push(...(Array.isArray(part) ? part : (part.sequences ?? [])).map((row) => JSON.stringify(row)));
    rows.sort();
  }
  return tables;
}

async function indexesIn(dataDir: string, databaseUrl?: string): Promise<object[]> {
  const server = await (databaseUrl ? openPostgres(databaseUrl) : openEmbedded(join(dataDir, 'database')));
  const sql = `SELECT schemaname, tablename, substring(indexdef FROM 'USING.*') AS covers FROM pg_indexes
    WHERE schemaname <> 'pg_catalog' ORDER BY 1, 2, 3`;
  return (await server.pool.query(sql).finally(() => server.close())).rows;
}

/** Moves a running standalone install, with its generated master key, to a new database. */
export function movesWhole(newDatabaseUrl: () => Promise<string>): void {
  const bank = useBank();
  const channel = useMessenger('line');
  const model = useScriptedModel();
  let server: Standalone | undefined;
  // First, so that the server has stopped writing when its folder is removed.
  afterAll(() => server?.stop());
  const { wakil, write, folder } = useCommand();

  async function start(place: object): Promise<Client> {
    const env = {
      WAKIL_PORT: '0',
      WAKIL_PRIVATE_ORIGINS: process.env.E2E_ORIGINS,
      WAKIL_EMBEDDINGS_URL: model.url,
      WAKIL_EMBEDDINGS_MODEL: 'small',
      KAFKA_BROKERS: '',
      DATABASE_URL: '',
    };
    server = await startStandalone({ env: { ...env, ...place } });
    return new Client(admin.token, server.url);
  }

  it('restores every row, and the install goes on where it was', async () => {
    const before = await start({ WAKIL_DATA_DIR: join(folder, 'old'), WAKIL_ADMIN_KEY: admin.token });
    const opens = await storeSealed(bank, channel, before);
    const stock = bank.api.on('/goods', () => [
      ...goods(2),
      ...goods(1, `lamp\u2028'\\ ${'届'.repeat(9000)}`, 2),
    ]);
    await upload('faq.csv', 'question,answer\nHours?,Nine', {}, 'faq', before);
    await ingest(stock, {}, 'goods', before);
    await eventually(async () =>
      expect((await before.ok('GET', '/v1/knowledge/goods')).pendingEmbeddings).toBe(0),
    );
    const greeter = await publish({ greeting: 'Halo\u2028!' }, undefined, before);
    const visitor = await visitorOf(greeter, before);
    await visitor.ok('POST', `/v1/conversations/${greeter}`, { threadId: 't' });
    const stalled = await channel.connect(flow({ id: 'hello', type: 'message', text: 'Hello' }), before);
    const waiting = channel.platform.person();
    channel.platform.misbehave('rateLimit', { to: waiting.id, times: Infinity });
    await waiting.say('Hi');
    await eventually(() => expect(channel.platform.requests.at(-1)!.to).toBe(waiting.id));
    const checkpoint = await before.ok('GET', '/v1/audit/checkpoint');
    expect(await wakil('backup one.gz', { WAKIL_URL: before.url })).toMatchObject({ code: 0 });
    await opens(before.url);
    await server!.stop();

    const place = { WAKIL_DATA_DIR: join(folder, 'new'), DATABASE_URL: await newDatabaseUrl() };
    const there = (line: string, more = {}) => wakil(line, { ...place, WAKIL_URL: '', ...more });
    const refuses = async (line: string, words: string, more = {}) =>
      expect(await there(line, more)).toMatchObject({ code: 1, err: expect.stringContaining(words) });
    write('new/master.key', readFileSync(join(folder, 'old/master.key')));
    write('cut.gz', readFileSync(join(folder, 'one.gz')).subarray(0, -4));
    await refuses('restore one.gz', 'another master key', { WAKIL_MASTER_KEY: 'x'.repeat(32) });
    await refuses('restore cut.gz', 'not a whole Wakil backup');
    expect(await there('restore one.gz')).toMatchObject({ code: 0 });
    await refuses('restore one.gz', '--replace');
    await refuses('restore cut.gz --replace', 'not a whole Wakil backup');
    expect(await there('backup two.gz')).toMatchObject({ code: 0 });
    const tables = tablesOf(join(folder, 'one.gz'));
    const overdue = tables['action.runs'].map((row) =>
      row.replace(/"[\d-]{10} [\d:.]+\+00"/, '"1970-01-01 00:00:00+00"'),
    );
    expect(tablesOf(join(folder, 'two.gz'))).toEqual({
      ...tables,
      'action.runs': overdue,
      'conversation.deliveries': tables['conversation.deliveries'].map((row) =>
        row.includes('"sent"') || row.includes('"failed"')
          ? row
          : expect.stringContaining('channel.restored'),
      ),
    });
    expect(tables['knowledge.vectors_1'].length).toBeGreaterThan(2);
    expect(tables['knowledge.sketches']).not.toEqual([]);
    expect(await indexesIn(place.WAKIL_DATA_DIR, place.DATABASE_URL)).toEqual(
      await indexesIn(join(folder, 'old')),
    );

    const after = await start(place);
    await refuses('restore one.gz --replace', 'is using');
    // Its write was confirmed after the backup, and must not be sent again.
    await opens(after.url, { status: 'error', outcomeUnknown: true });
    expect((await after.ok('GET', `/v1/channels/undelivered?agentId=${stalled}`)).items).toMatchObject([
      { status: 'unknown', text: 'Hello' },
    ]);
    expect((await search('goods', 'dark', after))[0].recordId).toBe('2');
    expect((await ingest(stock, {}, 'more', after)).recordCount).toBe(3);
    const thread = await new Client(visitor.token, after.url).ok(
      'GET',
      `/v1/conversations/${greeter}/threads/t`,
    );
    expect(thread.messages[0].content).toBe('Halo\u2028!');
    const auditor = await keyFor('auditor', [], after);
    expect(await auditor.ok('POST', '/v1/audit/verify', { checkpoints: [checkpoint] })).toMatchObject({
      intact: true,
    });
  }, 240_000);
}
