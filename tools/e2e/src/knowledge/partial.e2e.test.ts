import type { ServerResponse } from 'node:http';
import { goods, ingest, search, sync } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const BY_PAGE = { pagination: { type: 'page', param: 'at' } };
const BY_CURSOR = { pagination: { type: 'cursor', path: '$.next_cursor', param: 'at' } };

type Answer = (at: number, response: ServerResponse) => unknown;
const serve = (answer: Answer, first = 1) =>
  api.on('/shop', ({ query }, response) => answer(Number(query.get('at') ?? first), response));
const items = (at: number, count = 100) => goods(count).slice(at * 10 - 10, at * 10);
const outcome = ({ recordCount, lastSync }: any) => [lastSync.error?.code ?? lastSync.status, recordCount];

test.each<[object, object]>([
  [{ errors: [] }, { errors: [{ message: 'Timeout on shard 2' }] }],
  [{ timed_out: false }, { timed_out: true, total: 60 }],
  [{ _shards: { total: 5, failed: 0 } }, { _shards: { total: 5, failed: 2 } }],
  [{ incomplete_results: false }, { incomplete_results: true, total_count: 60 }],
  [{ meta: { isPartial: false } }, { meta: { isPartial: true } }],
])('a reply with %j completes, and one with %j is held', async (whole, partial) => {
  const source = await ingest(serve(() => ({ total: 100, ...whole, items: goods(100) })));
  expect(outcome(source)).toEqual(['completed', 100]);
  serve(() => ({ ...partial, items: goods(60) }));
  expect(outcome(await sync(source.id))).toEqual(['sync_held', 100]);
  expect(outcome(await sync(source.id, { accept: true }))).toEqual(['completed', 60]);
  expect(outcome(await sync(source.id))).toEqual(['completed', 60]);
  serve(() => ({ ...partial, items: goods(58) }));
  expect(outcome(await sync(source.id))).toEqual(['sync_held', 60]);
});

test.each<[string, Answer]>([
  ['a short page in the middle', (at) => items(at).slice(0, at === 7 ? 3 : 10)],
  ['a short page that ends the list early', (at) => items(at, 63)],
])('%s is held', async (_, answer) => {
  const { id } = await ingest(
    serve((at) => items(at)),
    BY_PAGE,
  );
  serve(answer);
  expect(outcome(await sync(id))).toEqual(['sync_held', 100]);
});

const headed =
  (status: number, headers: object): Answer =>
  (_, response) =>
    response
      .writeHead(status, { 'content-type': 'application/json', ...headers })
      .end(JSON.stringify(goods(7)));
const XML = '<R><IsTruncated>true</IsTruncated><item><name>A</name></item><item><name>B</name></item></R>';

test.each<[string, Answer]>([
  ...[
    { paging: { next: { after: '20' } } },
    { offset: 'itrA/recB' },
    { LastEvaluatedKey: { id: { N: '7' } } },
    { total_halaman: 5 },
    { jumlah_data: 95 },
    { 総件数: 95 },
    { total_products: 95 },
  ].map((sign): [string, Answer] => [JSON.stringify(sign), () => ({ products: goods(7), ...sign })]),
  ['a 206', headed(206, {})],
  ['Content-Range', headed(200, { 'content-range': '0-6/95' })],
  ['X-Next-Page', headed(200, { 'x-next-page': '2' })],
  ['IsTruncated', (_, response) => response.setHeader('content-type', 'application/xml').end(XML)],
])('one page with %s names pagination', async (_, answer) => {
  const { lastSync } = await ingest(serve(answer));
  expect(lastSync.error).toMatchObject({
    code: 'sync_held',
    message: expect.stringContaining('set pagination'),
  });
});

test.each<[string, Answer]>([
  ['other members', () => ({ items: goods(7), offset: 0, next_update: '2027-01-01', total_views: 90 })],
  ['a whole range', headed(206, { 'content-range': 'items 0-6/7', 'x-next-page': '' })],
])('one page with %s completes', async (_, answer) => {
  expect(outcome(await ingest(serve(answer)))).toEqual(['completed', 7]);
});

test('pages that count from 0 are held by their total, until start is set', async () => {
  const url = serve((at) => ({ items: items(at + 1, 95), total_count: 95 }), 0);
  expect((await ingest(url, BY_PAGE)).lastSync.error.message).toContain('set pagination.start to 0');
  const pagination = { ...BY_PAGE.pagination, start: 0 };
  expect(outcome(await ingest(url, { pagination }))).toEqual(['completed', 95]);
});

test.each<[string, object, (at: number) => object, number]>([
  ['a cursor', BY_CURSOR, (at) => ({ next_cursor: `${at + 1}` }), 20],
  ['a link', {}, (at) => ({ totalSize: 95, done: false, nextRecordsUrl: `?at=${at + 1}` }), 11],
])('%s that never ends is left soon after the last record', async (_, settings, more, calls) => {
  let last = 0;
  const url = serve((at, response) =>
    (last = at) > 50 ? response.writeHead(400).end() : { records: items(at, 95), ...more(at) },
  );
  expect([...outcome(await ingest(url, settings)), last]).toEqual(['completed', 95, calls]);
});

test('an empty page with a cursor is passed, unless records went with it', async () => {
  const cursored = (pages: object[][]) =>
    serve((at) => ({ items: pages[at - 1], next_cursor: at < pages.length ? `${at + 1}` : null }));
  const source = await ingest(cursored([items(1), [], items(2), items(3), items(4)]), BY_CURSOR);
  expect(outcome(source)).toEqual(['completed', 40]);
  cursored([items(1), [], items(2).slice(1), items(3), items(4)]);
  expect(outcome(await sync(source.id))).toEqual(['completed', 39]);
  cursored([items(1), [], items(2), [], items(4)]);
  expect(outcome(await sync(source.id))).toEqual(['sync_held', 39]);
});

describe('a source of one short page', () => {
  const serveText = (text: string) => serve((_, response) => response.end(text));
  const POLICY = 'Returns are accepted within 30 days of delivery. Refunds take five working days.';

  test('is replaced by other words only when that is accepted', async () => {
    const { id } = await ingest(serveText(POLICY));
    for (const error of [
      'Just a moment… Checking your browser',
      '404 Not Found. Sorry, the page you are looking for could not be found.',
      'Error establishing a database connection',
    ]) {
      serveText(error);
      expect(outcome(await sync(id))).toEqual(['sync_held', 1]);
    }
    expect(await search(id, 'refunds')).toHaveLength(1);
    serveText('Every sale is final, unless the goods arrive broken or differ from their picture.');
    await sync(id);
    expect(outcome(await sync(id, { accept: true }))).toEqual(['completed', 1]);
    serveText('Just a moment… Checking your browser before accessing. Enable JavaScript to continue');
    expect(outcome(await sync(id))).toEqual(['sync_held', 1]);
  });

  test.each([
    [POLICY, 'Returns are accepted for two weeks after delivery. Refunds are paid at once.'],
    ['USD 16,250', 'USD 16,310'],
    ['Open today 09:00 to 17:00', 'Closed for the public holiday'],
    [
      '返品は商品到着後30日以内に受付、返金は5営業日以内です。',
      '返品は商品到着後14日以内に受付、返金は即日です。',
    ],
  ])('changes from "%s" to "%s"', async (before, after) => {
    const { id } = await ingest(serveText(before));
    serveText(after);
    expect(outcome(await sync(id))).toEqual(['completed', 1]);
  });
});
