import type { ServerResponse } from 'node:http';
import { goods, ingest, search, sync } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const BY_PAGE = { type: 'page', param: 'at' };
const BY_LINK = { type: 'nextUrl', path: '$.next' };
const BY_CURSOR = { type: 'cursor', path: '$.next_cursor', param: 'at' };

type Answer = (at: number, response: ServerResponse) => unknown;
const serve = (answer: Answer) =>
  api.on('/shop', ({ query }, response) => answer(Number(query.get('at') ?? 1), response));
const items = (at: number, count = 100) => goods(count).slice(at * 10 - 10, at * 10);
const plain = (at: number, count = 100) => ({ items: items(at, count) });
const counted = (at: number, count = 100) => ({ ...plain(at, count), total: count });
const linked = (at: number, count = 100) => ({
  ...plain(at, count),
  next: at * 10 < count ? `?at=${at + 1}` : null,
});
const cursored = (at: number) => ({ ...plain(at), next_cursor: at < 10 ? `${at + 1}` : null });
const flagged = (at: number) => ({ ...plain(at), has_more: at < 10 });
const outcome = ({ recordCount, lastSync }: any) => [lastSync.error?.code ?? lastSync.status, recordCount];

const PAGINGS: [string, object, (at: number) => object][] = [
  ['page numbers', BY_PAGE, plain],
  ['page numbers with a total', BY_PAGE, counted],
  ['page numbers with has_more', BY_PAGE, flagged],
  ['links', BY_LINK, linked],
  ['cursors', BY_CURSOR, cursored],
];

describe.each(PAGINGS)('by %s', (_, pagination, page) => {
  const FAULTS: Record<string, Answer> = {
    'a 204': (_, response) => response.writeHead(204).end(),
    'page 6 again': () => page(6),
    'a 404': (_, response) => response.writeHead(404).end(),
    empty: (at) => ({ ...page(at), items: [] }),
    'a refusal': () => ({ success: false, items: [] }),
  };

  test.each(Object.keys(FAULTS))('page 7 being %s loses no record', async (name) => {
    const broken: Answer = (at, response) => (at === 7 ? FAULTS[name](at, response) : page(at));
    const first = await ingest(serve(broken), { pagination });
    // Nothing tells a first sync that an empty page with a link or a cursor should have had records.
    const isPassed = name === 'empty' && pagination !== BY_PAGE;
    expect([first.lastSync.status, first.recordCount]).toEqual(isPassed ? ['completed', 90] : ['error', 0]);
    serve((at) => page(at));
    expect(outcome(await sync(first.id))).toEqual(['completed', 100]);
    serve(broken);
    expect(await sync(first.id)).toMatchObject({ recordCount: 100, lastSync: { status: 'error' } });
  });
});

test('pages that end early with no word of why are held, and can be accepted', async () => {
  const { id } = await ingest(
    serve((at) => plain(at)),
    { pagination: BY_PAGE },
  );
  serve((at) => plain(at, 60));
  expect(outcome(await sync(id))).toEqual(['sync_held', 100]);
  expect(outcome(await sync(id, { accept: true }))).toEqual(['completed', 60]);
  expect(outcome(await sync(id))).toEqual(['completed', 60]);
});

test.each<[string, object, (at: number, count?: number) => object, number]>([
  ['whose total says so', BY_PAGE, counted, 60],
  ['whose last page says so', BY_LINK, linked, 60],
  ['to a last page that is not full', BY_PAGE, plain, 93],
])('a source that shrank, %s, completes', async (_, pagination, page, count) => {
  const { id } = await ingest(
    serve((at) => page(at)),
    { pagination },
  );
  serve((at) => page(at, count));
  expect(outcome(await sync(id))).toEqual(['completed', count]);
});

const priced = (list: object[]) => list.map((item) => ({ ...item, price: 250 }));
test.each<[string, object | undefined, Answer, number]>([
  ['a total that drifts', BY_PAGE, (at) => ({ ...plain(at), total: 100 + (at % 4) }), 100],
  ['a total that is a few too high', BY_PAGE, (at) => ({ ...plain(at), total: 103 }), 100],
  ["a total of each page's prices", BY_PAGE, (at) => ({ items: priced(items(at)), total: 2500 }), 100],
  ['a total of all prices', undefined, () => ({ items: priced(goods(10)), total: 2500 }), 10],
  ['a total of all prices and tax', undefined, () => ({ items: priced(goods(10)), total: 2750 }), 10],
  ['a large total on every page', BY_PAGE, (at) => ({ ...plain(at), total: 125_000 }), 100],
  ['a total with a currency', undefined, () => ({ items: goods(10), total: 90, currency: 'JPY' }), 10],
  ['a total with cents', undefined, () => ({ items: goods(10), total: '90.00' }), 10],
  ['a total far from any count', undefined, () => ({ items: goods(3), total: 4500 }), 3],
  ['a count of its own page', BY_PAGE, (at) => ({ ...plain(at, 95), count: items(at, 95).length }), 95],
  [
    'a 204 past its end',
    BY_PAGE,
    (at, response) => (at > 10 ? response.writeHead(204).end() : plain(at)),
    100,
  ],
  ['one record that has a next and a total', undefined, () => ({ ...goods(1)[0], next: 'b', total: 9 }), 1],
  ['a next link and no pagination', undefined, (at) => linked(at), 100],
  ['a next link and a misspelt path', { ...BY_LINK, path: '$.nxet' }, (at) => linked(at), 100],
  [
    'a Link header and no pagination',
    undefined,
    (at, response) => (at < 10 && response.setHeader('link', `<?at=${at + 1}>; rel="next"`), items(at)),
    100,
  ],
])('a source with %s completes, twice', async (_, pagination, answer, count) => {
  const source = await ingest(serve(answer), { pagination });
  expect([source, await sync(source.id)].map(outcome)).toEqual(Array(2).fill(['completed', count]));
});

test.each<[string, object | undefined, Answer]>([
  ['pagination', undefined, (at) => counted(at)],
  ['pagination', undefined, flagged],
  ['pagination', undefined, (at) => ({ items: priced(items(at)), total_count: 2500 })],
  ['pagination', undefined, cursored],
  ['pagination', undefined, (at) => ({ data: items(at), meta: { page: at, last_page: 10 } })],
  ['pagination', undefined, (at, response) => (response.setHeader('x-total-count', 100), items(at))],
  ['pagination.path', { ...BY_CURSOR, path: '$.next_cusror' }, cursored],
  ['pagination.param', { ...BY_CURSOR, param: 'ta' }, cursored],
  ['pagination.param', { ...BY_PAGE, param: 'ta' }, (at) => counted(at)],
  ['pagination.param', { ...BY_PAGE, param: 'ta' }, (at) => plain(at)],
])(
  'a sync that gets one page of many names %s (%#), until it is accepted',
  async (setting, pagination, answer) => {
    const { id, lastSync } = await ingest(serve(answer), { pagination });
    expect(lastSync.error).toMatchObject({ code: 'sync_held', message: expect.stringContaining(setting) });
    expect([await sync(id, { accept: true }), await sync(id)].map(outcome)).toEqual(
      Array(2).fill(['completed', 10]),
    );
  },
);

test('a scroll is read to its end, though its cursor stays the same', async () => {
  let calls = 0;
  const url = serve(() => ({ ...plain(++calls), scroll_id: 'same' }));
  const pagination = { type: 'cursor', path: '$.scroll_id', param: 'scroll' };
  expect(outcome(await ingest(url, { pagination }))).toEqual(['completed', 100]);
});

describe('a source of one page', () => {
  const serveText = (text: string) => serve((_, response) => response.end(text));
  const POLICY = 'Returns\n\nA kettle can be sent back within thirty days, in its box. ';

  test.each([
    ['Down for maintenance', POLICY],
    ['Be right back', POLICY.repeat(5)],
  ])('is not replaced by "%s"', async (notice, text) => {
    const { id } = await ingest(serveText(text));
    serveText(notice);
    expect(outcome(await sync(id))).toEqual(['sync_held', 1]);
    expect(await search(id, 'kettle')).toHaveLength(1);
  });

  test('may become as short as was accepted, and no shorter', async () => {
    const { id } = await ingest(serveText(POLICY.repeat(20)));
    serveText(POLICY.repeat(5));
    await sync(id);
    serveText('Be right back');
    expect(outcome(await sync(id, { accept: true }))).toEqual(['sync_held', 1]);
    expect(outcome(await sync(id, { accept: true }))).toEqual(['completed', 1]);
  });
});
