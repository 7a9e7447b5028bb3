import { PageReader } from '../fetching/page-reader';
import { ShowCheck } from '../fetching/show-check';
import { viewOf, visibilityOf } from './record-view';

/** The records as hits show them. */
function read(result: any, source: any = {}, layout: any = null) {
  const reader = new PageReader(source.records, 'https://api.example', layout, new ShowCheck(source));
  const { items } = reader.list({ status: 'completed', sent: true, durationMs: 0, result, format: 'json' });
  return items
    .map((item) => reader.read(item))
    .map(({ id, content }) => ({ id, ...viewOf(visibilityOf(source))(content) }));
}
const titles = (...given: Parameters<typeof read>) =>
  read(...given)
    .map(({ title }) => title)
    .join('');
const qa = (question: string) => ({ question, answer: `The answer to ${question}` });
const [A, B, C] = ['A', 'B', 'C'].map(qa);

describe('records keyed by id', () => {
  test.each<[object, string[]]>([
    [{ '-Na1': A, '-Na2': B, '-Nab': C }, ['-Na1', '-Na2', '-Nab']],
    [{ '-Na1': A }, ['-Na1']],
    [{ ok: true, data: { 7: A, 8: { ...B, id: 'own' }, count: 2 } }, ['7', 'own']],
    [{ shipping: A, returns: B }, ['shipping', 'returns']],
  ])('%j', (reply, ids) => expect(read(reply).map(({ id }) => id)).toEqual(ids));

  test.each(['$.faq', '$.faq.*'])('are found at %s', (path) =>
    expect(read({ faq: { k1: A, k2: B } }, { records: { path } }).map(({ id }) => id)).toEqual(['k1', 'k2']),
  );

  test.each([{ message: 'Back soon' }, { error: { title: 'Down', text: 'Later' } }])(
    'are not replaced by %j',
    (reply) => {
      const layout = { format: 'json', path: '$.*', isKeyed: true, isDeep: true };
      expect(() => read(reply, {}, layout)).toThrow(expect.objectContaining({ code: 'no_records' }));
    },
  );
});

describe('lists inside lists', () => {
  const group = (name: string, questions: unknown, more = {}) => ({ name, questions, ...more });

  test.each<[string, unknown]>([
    ['categories', { categories: [group('x', []), group('y', [A, B]), group('z', [C])] }],
    [
      'described groups',
      [group('x', [A, B], { description: 'On x' }), group('y', [C], { description: 'On y' })],
    ],
    ['a tree', { data: [group('x', [A], { children: [group('y', [B], { children: [group('z', [C])] })] })] }],
    ['groups of groups', { topics: [{ name: 'x', sections: [group('y', [A]), group('z', [B, C])] }] }],
    ['keyed groups', { g1: group('x', { q1: A, q2: B }), g2: group('y', { q3: C }) }],
    ['named lists', { faq: { shipping: [A, B], returns: [C] } }],
    ['connections', { nodes: [group('x', { edges: [A, B, C].map((node) => ({ node })) })] }],
    ['bare lists', [[A], [B, C]]],
    ['a pair of paging and records', [{ page: 1 }, [A, B, C]]],
    ['a menu', { menu: [{ name: 'x', items: ['A', 'B', 'C'].map((name) => ({ name, price: 1 })) }] }],
    ['products with lists', ['A', 'B', 'C'].map((name) => ({ name, price: 1, faqs: [qa('x')] }))],
    ['issues with labels', [A, B, C].map((one) => ({ ...one, milestones: [qa('x'), qa('y'), qa('z')] }))],
    ['posts with comments', [A, B, C].map((one) => ({ ...one, comments: [qa('x'), qa('y'), qa('z')] }))],
  ])('%s', (_, reply) => expect(titles(reply)).toBe('ABC'));

  test("a category's name goes to its records, and a supplier's does not", () => {
    expect(read({ categories: [group('Fees', [A], { owner: 'Ana' })] })[0].fields).toEqual({
      category: 'Fees',
    });
    expect(read({ suppliers: [{ name: 'Acme', products: [{ name: 'A', price: 1 }] }] })[0].fields).toEqual({
      price: 1,
    });
  });
});

describe('nested members', () => {
  const own = { title: 'Sale', body: 'It is not refundable.', price: 5, cost: 3 };
  const pieces = ['It is ', 'not', ' refundable.'];
  const notion = (type: string, value: unknown) => ({ id: 'x', type, [type]: value });
  const spans = (texts: string[]) =>
    texts.map((text) => ({ type: 'text', text: { content: text }, plain_text: text }));
  const text = (value: string) => ({ nodeType: 'text', value, marks: [], data: {} });
  const paragraph = {
    nodeType: 'paragraph',
    content: [text('It is '), { nodeType: 'hyperlink', content: [text('not')] }, text(' refundable.')],
  };
  const blocks = [{ type: 'paragraph', children: pieces.map((text) => ({ type: 'text', text })) }];

  test.each<[string, object]>([
    [
      'JSON:API',
      { data: [{ type: 'pages', id: '7', attributes: own }], included: [{ id: '1', attributes: A }] },
    ],
    ['Strapi', { data: [{ id: 7, attributes: { ...own, body: blocks } }] }],
    ['Airtable', { records: [{ id: '7', createdTime: '2027-01-01', fields: own }] }],
    [
      'Contentful',
      {
        items: [
          { sys: { id: '7' }, fields: { ...own, body: { nodeType: 'document', content: [paragraph] } } },
        ],
        includes: { Asset: [{ sys: { id: '1' }, fields: { title: 'Logo', description: 'Blue' } }] },
      },
    ],
    [
      'Notion',
      {
        results: [
          {
            id: '7',
            properties: {
              Page: notion('title', spans(['Sa', 'le'])),
              Answer: notion('rich_text', spans(pieces)),
              price: notion('number', 5),
              Notes: notion('rich_text', spans(['Inside'])),
            },
          },
        ],
      },
    ],
    [
      'Firestore',
      {
        documents: [
          {
            name: 'projects/p/databases/(default)/documents/pages/7',
            fields: {
              title: { stringValue: own.title },
              body: { stringValue: own.body },
              price: { doubleValue: 5 },
            },
          },
        ],
      },
    ],
    [
      'kintone',
      {
        records: [
          Object.fromEntries(
            Object.entries({ ...own, $id: '7' }).map(([name, value]) => [name, { type: 'ANY', value }]),
          ),
        ],
      },
    ],
    ['a named wrapper', [{ page: { id: 7, ...own } }]],
  ])('%s', (_, reply) =>
    expect(read(reply)).toEqual([
      { id: '7', title: own.title, text: own.body, fields: { id: expect.anything(), price: 5 } },
    ]),
  );

  test.each([
    [{ show: ['cost'] }, { id: 7, cost: 3 }],
    [{ show: ['attributes.price'] }, { id: 7, attributes: { price: 5 } }],
    [{ records: { title: '$.attributes.title' } }, { id: 7 }],
  ])('are shown as %j says', (source, fields) =>
    expect(read([{ id: 7, attributes: own }], source)).toEqual([
      { id: '7', title: own.title, text: own.body, fields },
    ]),
  );
});

test.each<[object, string]>([
  [{ goods: [{ id: 1, name: 'A', price: 1 }], help: [A, B, C] }, '$.goods, $.help'],
  [{ published: [A], drafts: [B] }, '$.*[*], $.published, $.drafts'],
  [[{ name: 'Depok', services: [A] }], '$, $[*].services[*]'],
  [{ results: [], suggestions: [A] }, '$.suggestions, $.results'],
  [[{ title: 'Guide', body: 'A long text about many things', faqs: [A] }], '$, $[*].faqs[*]'],
])('%j is left to the builder', (reply, paths) => expect(() => read(reply)).toThrow(`one of ${paths}`));

test('the candidate for all the lists reads them together', () =>
  expect(titles({ shipping: [A, B], returns: [C] }, { records: { path: '$.*[*]' } })).toBe('ABC'));

test('a remembered layout is read as it was', () => {
  const reply = [{ kode_barang: 'K1', item: 'Ketel', name: 'Name', attributes: { description: 'Inside' } }];
  expect(read(reply, {}, { format: 'json', path: '$' })).toMatchObject([
    { id: undefined, text: 'kode_barang: K1' },
  ]);
  expect(read(reply)).toMatchObject([{ id: 'K1', title: 'Name', text: 'Inside' }]);
});

test.each([
  ['Product name', ['Price (USD)', 'Qty'], ['Price (cost)', 'Unit cost', 'Notes']],
  ['Item', ['Selling price', 'In stock'], ['Supplier name', 'Qty sold']],
  ['Nama Barang *', ['Harga (Rp)', 'Stok (pcs)', 'Harga Jual'], ['Harga Beli', 'Harga (modal)', 'Catatan']],
  ['商品名（必須）', ['価格（税込）', '在庫数', 'ＳＫＵ'], ['仕入価格', '価格（原価）', '単価', '備考']],
])('the column %s is the title, beside %j', (title, shown, hidden) => {
  const [record] = read([
    Object.fromEntries([...hidden, title, ...shown].map((name) => [name, `of ${name}`])),
  ]);
  expect([record.title, Object.keys(record.fields)]).toEqual([`of ${title}`, shown]);
});
