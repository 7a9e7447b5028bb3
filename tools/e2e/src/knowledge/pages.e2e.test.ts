import { goods, ingest } from '../harness/clients/knowledge';
import { useUpstream } from '../harness/stand-ins/upstream';

const api = useUpstream();
const elsewhere = useUpstream(1);
const page = (number: number) => (number <= 3 ? goods(2, 'kettle', number * 2) : []);
const NEXT = { type: 'nextUrl', path: '$.next' };

test.each<[string, object, (at: number, response: any) => unknown]>([
  [
    'next URLs, the last of which points to itself',
    NEXT,
    (at) => ({ items: page(at || 1), next: `?at=${Math.min((at || 1) + 1, 3)}` }),
  ],
  [
    'Link headers',
    { type: 'linkHeader' },
    (at, response) => {
      response.setHeader(
        'link',
        `<?at=1>; rel="first"${at < 3 ? `, <?at=${(at || 1) + 1}&a=b,c>; rel="next"` : ''}`,
      );
      return page(at || 1);
    },
  ],
  [
    'cursors',
    { type: 'cursor', path: '$.after', param: 'at' },
    (at) => ({ items: page(at + 1), after: at < 2 ? at + 1 : null }),
  ],
  ['page numbers', { type: 'page', param: 'at' }, (at) => page(at)],
  ['page numbers that repeat the last page', { type: 'page', param: 'at' }, (at) => page(Math.min(at, 3))],
  [
    'page numbers as WordPress ends them',
    { type: 'page', param: 'at' },
    (at, response) => {
      response.setHeader('x-wp-totalpages', '3').statusCode = at > 3 ? 400 : 200;
      return page(at);
    },
  ],
  [
    'page numbers that end in a 404',
    { type: 'page', param: 'at' },
    (at, response) => ((response.statusCode = at > 3 ? 404 : 200), page(at)),
  ],
  [
    'offsets that end in a 404',
    { type: 'offset', param: 'at' },
    (at, response) => ((response.statusCode = at >= 6 ? 404 : 200), goods(6).slice(at, at + 4)),
  ],
  ['offsets', { type: 'offset', param: 'at' }, (at) => goods(6).slice(at, at + 4)],
  [
    'pages of XML',
    { type: 'page', param: 'at' },
    (at, response) =>
      response.end(
        `<goods>${page(at)
          .map(({ id }) => `<good><id>${id}</id><name>A</name></good>`)
          .join('')}</goods>`,
      ),
  ],
])('follows %s', async (_, pagination, answer) => {
  const url = api.on('/pages', ({ query }, response) => answer(Number(query.get('at')), response));
  expect(await ingest(url, { pagination })).toMatchObject({
    recordCount: 6,
    lastSync: { status: 'completed' },
  });
});

test.each([[{ error: 'busy' }], [{ items: null, errors: ['busy'] }], ['']])(
  'a second page of %j fails the sync',
  async (second) => {
    const url = api.on('/broken', ({ query }) =>
      query.has('at') ? second : { items: page(1), next: '?at=2' },
    );
    const { recordCount, lastSync } = await ingest(url, { pagination: NEXT });
    expect([recordCount, lastSync.error]).toMatchObject([
      0,
      { code: 'no_records', message: expect.stringContaining('page 2') },
    ]);
  },
);

test.each<[string, (at: number, call: number) => boolean]>([
  ['a page in the middle', (at) => at === 2 || at > 3],
  ['an API that goes away', (_, call) => call > 1],
  ['the first page', () => true],
])('a 404 of %s is not taken for the end', async (_, isMissing) => {
  let calls = 0;
  const url = api.on('/gaps', ({ query }, response) => {
    const at = Number(query.get('at'));
    response.statusCode = isMissing(at, ++calls) ? 404 : 200;
    return page(at);
  });
  const { recordCount, lastSync } = await ingest(url, { pagination: { type: 'page', param: 'at' } });
  expect([recordCount, lastSync.status]).toEqual([0, 'error']);
});

test('a link to another origin is not followed', async () => {
  const url = api.on('/away', () => ({ items: page(1), next: elsewhere.on('/more', () => page(2)) }));
  expect((await ingest(url, { pagination: NEXT })).lastSync.error.code).toBe('host_not_allowed');
  expect(elsewhere.requests('/')).toEqual([]);
});
