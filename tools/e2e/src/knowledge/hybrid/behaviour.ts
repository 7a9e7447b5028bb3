import { type Standalone, startStandalone } from '@wakil/cluster';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { admin, Client, eventually } from '../../harness/clients/client';
import { goods, ingest, search } from '../../harness/clients/knowledge';
import { useUpstream } from '../../harness/stand-ins/upstream';
import { useScriptedModel } from '../../harness/stand-ins/embeddings-model';
import { prepareDataFolder } from '../../harness/setup/data-folder';

const SHELF = [
  { id: 'k', name: 'Kettle', description: 'Steel, one litre', price: 30 },
  { id: 'u', name: 'Umbrella', description: 'Folds small', price: 10 },
  {
    id: 'l',
    name: 'Guide',
    description: `${'Nothing of note. '.repeat(100)}A lamp is in the box.`,
    price: 5,
  },
];

/** What hybrid search does on either database. The tests follow on from each other. */
export function hybridBehaviour(databaseUrl: () => string): void {
  const api = useUpstream();
  const model = useScriptedModel();
  const dataDir = mkdtempSync(join(tmpdir(), 'wakil-hybrid-'));
  let wakil: Standalone | undefined;
  let by: Client;

  async function start(name: string): Promise<void> {
    await wakil?.stop();
    const env = {
      WAKIL_DATA_DIR: dataDir,
      WAKIL_PORT: '0',
      WAKIL_ADMIN_KEY: admin.token,
      WAKIL_PRIVATE_ORIGINS: api.origin,
      WAKIL_EMBEDDINGS_URL: name && model.url,
      WAKIL_EMBEDDINGS_MODEL: name,
      WAKIL_EMBEDDINGS_KEY: 'model-key',
      WAKIL_EMBEDDINGS_QUERY_PREFIX: 'query:',
      WAKIL_EMBEDDINGS_PASSAGE_PREFIX: 'passage: ',
    };
    wakil = await startStandalone({ env: { ...env, DATABASE_URL: databaseUrl(), KAFKA_BROKERS: '' } });
    by = new Client(admin.token, wakil.url);
  }
  const pending = async (id = 'shelf') => (await by.ok('GET', `/v1/knowledge/${id}`)).pendingEmbeddings;
  const embedded = (id = 'shelf') => eventually(async () => expect(await pending(id)).toBe(0), 40_000);
  const stock = (items: object[], id = 'shelf') =>
    ingest(
      api.on(`/${id}`, () => items),
      {},
      id,
      by,
    );
  const find = async (query: string, more = {}) =>
    (await by.ok('POST', '/v1/knowledge/search', { sources: ['shelf'], query, minScore: 0.1, ...more })).hits;
  const ids = async (query: string, more = {}) => (await find(query, more)).map(({ recordId }) => recordId);

  beforeAll(async () => {
    if (!databaseUrl()) await prepareDataFolder(dataDir);
    await start('small');
  });
  afterAll(async () => {
    await wakil?.stop();
    rmSync(dataDir, { recursive: true });
  });

  test('records are found by keywords at once, and by meaning when the model works', async () => {
    model.mood = 'failing';
    expect(await stock(SHELF)).toMatchObject({ recordCount: 3, pendingEmbeddings: 4 });
    await eventually(() => expect(wakil!.output()).toContain('it answered 500'));
    expect([await ids('kettle'), await ids('boil'), await pending()]).toEqual([['k'], [], 4]);
    model.mood = 'working';
    await embedded();
    expect([await ids('boil'), await ids('rain')]).toEqual([['k'], ['u']]);
    const { headers, body } = model.requests().at(-1)!;
    expect(headers.authorization).toBe('Bearer model-key');
    expect(JSON.parse(body)).toEqual({ model: 'small', input: ['query: rain'] });
  });

  test('a written answer is found by meaning too, until it is deleted', async () => {
    await by.ok('PUT', '/v1/knowledge/shelf/answers/spare', { question: 'Spare kettle lids?', text: 'Yes.' });
    await eventually(async () => expect(await ids('boil')).toContain('answer:spare'));
    await by.ok('DELETE', '/v1/knowledge/shelf/answers/spare');
    expect(await ids('boil')).toEqual(['k']);
  });

  test('a long record is one hit, at the passage that is nearest in meaning', async () => {
    expect(await find('dark')).toMatchObject([{ recordId: 'l', text: expect.stringContaining('A lamp') }]);
  });

  test('a score is half words and half meaning, whatever else is found', async () => {
    const [[meaning], [both]] = [await find('boil'), await find('kettle')];
    expect(meaning.score).toBeCloseTo(0.5, 2);
    expect(both.score).toBeGreaterThan(0.85);
    expect(both.score).toBeLessThan(1);
    expect(await ids('frying')).toEqual([]);
  });

  test('only new text is embedded, and a removed record is gone', async () => {
    model.passages.length = 0;
    await stock([
      { ...SHELF[0], price: 25 },
      SHELF[2],
      { id: 'w', name: 'Wok', description: 'Iron', price: 9 },
    ]);
    await embedded();
    expect(model.passages).toEqual(['passage: Wok', 'passage: Wok\nIron']);
    expect(await find('boil')).toMatchObject([{ fields: { price: 25 } }]);
    expect([await ids('fry'), await ids('rain')]).toEqual([['w'], []]);
  });

  test('neither another source nor filtered records crowd out a match', async () => {
    const far = { id: 'far', name: 'Lamp', description: 'With a kettle', price: 1 };
    await stock([...goods(300).map((item) => ({ ...item, price: 50 })), far], 'many');
    await embedded('many');
    expect(await ids('boil')).toEqual(['k']);
    const filters = [{ field: 'price', atMost: 2 }];
    expect(await ids('boil', { sources: ['many', 'shelf'], topK: 1, filters })).toEqual(['far']);
    expect(await search('many', 'boil', by)).toHaveLength(100);
  });

  test('a text that the model always refuses holds up no other', async () => {
    await stock(
      [
        { id: 'x', name: 'Unreadable' },
        { id: 'p', name: 'Umbrella' },
      ],
      'odd',
    );
    await embedded('odd');
    const sources = ['odd'];
    expect([await ids('rain', { sources }), await ids('unreadable', { sources })]).toEqual([['p'], ['x']]);
    expect(wakil!.output()).toContain('The model refuses');
    await by.ok('DELETE', '/v1/knowledge/odd');
  });

  test.each(['failing', 'garbled', 'longer', 'silent'] as const)(
    'keywords answer while the model is %s',
    async (mood) => {
      model.mood = mood;
      expect([await ids('kettle'), await ids('boil')]).toEqual([['k'], []]);
      model.mood = 'working';
      await eventually(async () => expect(await ids('boil')).toEqual(['k']));
    },
  );

  test("a new model embeds again, and never meets the old one's vectors", async () => {
    await by.ok('DELETE', '/v1/knowledge/many');
    model.mood = 'failing';
    await start('large');
    expect(await pending()).toBe(4);
    model.mood = 'working';
    await embedded();
    expect([await ids('boil'), await ids('fry')]).toEqual([['k'], ['w']]);
  });

  test('without the model search is by keywords, and with it again nothing is embedded twice', async () => {
    model.passages.length = 0;
    await start('');
    expect([await ids('kettle'), await ids('boil'), await pending()]).toEqual([['k'], [], 0]);
    await start('small');
    expect([await ids('boil'), await pending(), model.passages]).toEqual([['k'], 0, []]);
  });
}
