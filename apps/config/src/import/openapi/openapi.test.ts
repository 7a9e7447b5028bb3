import { importText } from '../testing/importing';

const HEAD = { openapi: '3.0.3', servers: [{ url: 'https://api.shop.example/shop/v3/' }] };
const describeApi = (rest: object, baseUrl?: string, env = {}) =>
  importText('openapi', JSON.stringify({ ...HEAD, ...rest }), baseUrl, env);
const posting = (schema: object) => ({
  post: { requestBody: { content: { 'application/json': { schema } } } },
});
const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const [string, integer] = [{ type: 'string' }, { type: 'integer' }];

async function argOf(schema: object, schemas = {}) {
  const paths = { '/a': posting({ required: ['x'], properties: { x: schema } }) };
  const { actions, skipped } = await describeApi({ paths, components: { schemas } });
  expect(skipped).toEqual([]);
  return actions[0].args[0];
}

describe('a schema', () => {
  it.each([
    [
      { type: 'array', items: { type: 'array', items: integer } },
      { type: 'array', items: { type: 'array', items: { type: 'number', integer: true } }, required: true },
    ],
    [{ ...string, nullable: true }, string],
    [{ anyOf: [string, { type: 'null' }] }, string],
    [{ anyOf: [string, { nullable: true }] }, string],
    [
      { enum: [10, 20, null], nullable: true },
      { type: 'enum', options: [10, 20] },
    ],
    [
      { ...string, enum: [1, 2] },
      { type: 'enum', options: ['1', '2'], required: true },
    ],
    [
      { ...string, maxLength: '5' },
      { ...string, max: 5, required: true },
    ],
    [{ const: 'a' }, { type: 'enum', options: ['a'], default: 'a' }],
    [{ oneOf: [{ const: 1 }, { const: 2 }] }, { type: 'enum', options: [1, 2], required: true }],
    [
      { ...string, pattern: '^(?!a)', default: 5.5 },
      { ...string, required: true },
    ],
    [
      { ...string, format: 'password', default: 'hunter2' },
      { ...string, sensitive: true, required: true },
    ],
    [
      { allOf: [{ ...integer, minimum: 0, exclusiveMinimum: true }, { maximum: 9 }] },
      { type: 'number', integer: true, min: 1, max: 9, required: true },
    ],
  ])('%j', async (schema, arg) => expect(await argOf(schema)).toEqual({ name: 'x', ...arg }));

  it('merges alternatives, and requires what all of them do', async () => {
    const variant = (name: string) => ({
      required: ['kind', name],
      properties: { kind: string, [name]: string },
    });
    const schema = { oneOf: [ref('Card'), ref('Bank')], discriminator: { propertyName: 'kind' } };
    expect((await argOf(schema, { Card: variant('pan'), Bank: variant('iban') })).properties).toEqual([
      { name: 'kind', type: 'enum', options: ['Card', 'Bank'], required: true },
      { name: 'pan', ...string },
      { name: 'iban', ...string },
    ]);
  });

  it('is cut where it holds itself', async () => {
    const schemas = {
      Shelf: { properties: { books: { type: 'array', items: ref('Book') } } },
      Book: { properties: { shelf: ref('Shelf') } },
    };
    const [books] = (await argOf(ref('Shelf'), schemas)).properties;
    expect(books.items.properties).toEqual([{ name: 'shelf', type: 'object' }]);
  });

  it('keeps every digit of a long number in YAML', async () => {
    const text = `openapi: 3.0.0\npaths: { /a: { get: { parameters: [{ name: n, in: query, schema: { enum: [9123456789012345677] } }] } } }`;
    const { actions } = await importText('openapi', text, 'https://x.example');
    expect(String(actions[0].args[0].options[0])).toBe('9123456789012345677');
  });
});

it('gives distinct ids, whatever the order', async () => {
  const names = [`${'A'.repeat(74)}1`, `${'A'.repeat(74)}2`, 'get.it', 'get/it', '3d', '在庫'];
  const paths = names.map((operationId, index) => [`/p${index}`, { get: { operationId } }]);
  const idsOf = async (entries) =>
    (await describeApi({ paths: Object.fromEntries(entries) })).actions.map(({ id }) => id);
  const ids = await idsOf(paths);
  expect(new Set(ids).size).toBe(names.length);
  expect(await idsOf(paths.toReversed())).toEqual(ids.toReversed());
});

describe('a pasted description', () => {
  const text = 'openapi: 3.0.0\npaths:\n  /a:\n    get:\n      operationId: ｇｅｔＡ\n';

  it('is read with a byte order mark, CRLF and a code fence', async () => {
    const pasted = `\uFEFF\`\`\`yaml\n${text}\`\`\`\n`.replaceAll('\n', '\r\n');
    expect((await importText('openapi', pasted, 'https://x.example')).actions[0].id).toBe('getA');
  });

  it.each([
    [text.replace(': 3', ':\u00A03'), /at line \d.*no-break spaces/],
    [text.replace('  /a', '\t/a'), /at line 3.*tab/],
    ['{"openapi": "3.0.0",}', /not valid JSON \(at character 21/],
  ])('is refused with the place of its fault (%#)', (broken, message) =>
    expect(importText('openapi', broken)).rejects.toThrow(message),
  );
});

describe('a server', () => {
  const paths = { '/stock': { get: {} } };
  it.each([
    '/shop/v3',
    'http://api.shop.example/shop/v3',
    'https://localhost/shop/v3',
    'https://{tenant}.example/shop/{v}',
    '{scheme}://{host}:{port}/shop/v3',
  ])('at %s needs baseUrl, and keeps its path', async (url) => {
    const rest = { paths, servers: [{ url, variables: { v: { default: 'v3' } } }] };
    expect((await describeApi(rest)).skipped[0].reason).toContain('baseUrl');
    expect((await describeApi(rest, 'https://x.example')).actions[0].request.url).toBe(
      'https://x.example/shop/v3/stock',
    );
  });

  it.each([
    [undefined, 'https://api.shop.example/shop/v3/stock'],
    ['https://x.example/v4/', 'https://x.example/v4/stock'],
  ])('with the baseUrl %s gives %s', async (baseUrl, url) => {
    expect((await describeApi({ paths }, baseUrl)).actions[0].request.url).toBe(url);
  });

  it.each(['x.example', 'http://x.example', 'https://a:b@x.example'])('cannot be replaced by %s', (baseUrl) =>
    expect(describeApi({ paths }, baseUrl)).rejects.toThrow('baseUrl'),
  );
});

it.each([
  [{ head: {} }, 'method'],
  [{ delete: posting({ properties: { ids: string } }).post }, 'DELETE with a body'],
  [{ post: { requestBody: { content: { 'multipart/form-data': {} } } } }, 'multipart'],
  [{ post: { requestBody: { content: { 'image/png': {} } } } }, 'a file'],
  [posting({ $ref: './other.yaml#/A' }), 'never read'],
  [posting(ref('Missing')), 'leads to nothing'],
  [{ get: { security: [{ missing: [] }] } }, 'security scheme'],
  [{ get: { parameters: [{ name: 'a b', in: 'header' }] } }, 'not a header name'],
])('skips %j with its reason', async (item, reason) => {
  const { actions, skipped } = await describeApi({ paths: { '/a': item, '/b': { get: {} } } });
  expect(actions).toHaveLength(1);
  expect(skipped[0].reason).toContain(reason);
});

describe('a description that grows as it is read', () => {
  const levels = Array.from({ length: 30 }, (_, level) => level);

  it('is refused for its aliases', async () => {
    const lines = levels.map((level) => `l${level + 1}: &l${level + 1} [*l${level}, *l${level}]`);
    await expect(importText('openapi', ['l0: &l0 x', ...lines].join('\n'))).rejects.toThrow('aliases');
    await expect(importText('openapi', 'a: &a [*a]')).rejects.toThrow(/alias/);
  });

  it.each([
    ['properties', (next) => ({ properties: Object.fromEntries(levels.map((name) => [`p${name}`, next])) })],
    ['oneOf', (next) => ({ oneOf: levels.map(() => next) })],
    ['allOf', (next) => ({ allOf: levels.map(() => next) })],
  ])('is cut in its %s', async (_, level) => {
    const schemas = Object.fromEntries(
      levels.map((index) => [`L${index}`, level(ref(`L${(index + 1) % 30}`))]),
    );
    const { actions } = await describeApi({ paths: { '/a': posting(ref('L0')) }, components: { schemas } });
    expect(actions).toHaveLength(1);
    expect(JSON.stringify(actions).length).toBeLessThan(64_000);
  });

  it('takes a body with more members than an action has arguments as one object', async () => {
    const properties = Object.fromEntries(Array.from({ length: 600 }, (_, index) => [`p${index}`, string]));
    const { actions } = await describeApi({ paths: { '/a': posting({ properties }) } });
    expect(actions[0].args).toEqual([{ name: 'body', type: 'object' }]);
  });

  it('keeps a pattern unless it is costly to compile', async () => {
    expect((await argOf({ pattern: '^[a-z]{1,255}$' })).pattern).toBe('^[a-z]{1,255}$');
    expect((await argOf({ pattern: '^(\\p{L}{30}){30}$' })).pattern).toBeUndefined();
  });

  it('stops at the agent size limit', async () => {
    const paths = Object.fromEntries(
      levels.map((index) => [`/p${index}`, { get: { description: 'x'.repeat(900) } }]),
    );
    const { actions, skipped } = await describeApi({ paths }, undefined, { WAKIL_MAX_AGENT_BYTES: '10000' });
    expect(JSON.stringify(actions).length).toBeLessThan(10_000);
    expect(actions.length + skipped.length).toBe(30);
    expect(skipped[0].reason).toContain('WAKIL_MAX_AGENT_BYTES');
  });
});
