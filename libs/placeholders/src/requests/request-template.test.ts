import { ExactNumber } from '@wakil/json';
import { parseRequest } from '../index';

const parse = ({ url = '/', ...request }: any, names: string[] = [], isPrivate = false) =>
  parseRequest(
    { ...request, url: `https://api.example${url}` },
    { args: names.map((name) => ({ name, type: 'string' })), contextFields: ['token'], private: isPrivate },
  );

function fill(request: object, args: any) {
  const template = parse(request, Object.keys(args));
  expect(template.faults).toEqual([]);
  return template.fill({ args, context: {}, secrets: { K: 'k1' } });
}

const body = (text: string | undefined, args: object, type?: string) =>
  fill({ method: 'POST', body: text, headers: type ? { 'Content-Type': type } : {} }, args).body;

describe('a URL', () => {
  it.each([
    ['/?dir=a%2Fb&q=<q>', { q: '30% off' }, '/?dir=a%2Fb&q=30%25%20off'],
    ['/orders/<id>/items', { id: '7/8?x#y' }, '/orders/7%2F8%3Fx%23y/items'],
    ['/?size=<size>&min=<min>', { size: undefined, min: 0 }, '/?min=0'],
    ['/?size={{ args.size }}', { size: ['S', 'XL'] }, '/?size=S&size=XL'],
    ['/在庫/100%<n>?flag&q=a b+c', { n: '41' }, '/%E5%9C%A8%E5%BA%AB/100%2541?flag&q=a%20b+c'],
    ['/<a>', { a: '{{secrets.K}}' }, '/%7B%7Bsecrets.K%7D%7D'],
  ])('%s', (url, args, path) => expect(fill({ url }, args).path).toBe(path));

  it('gains the query field', () => {
    expect(fill({ url: '/?a=1', query: '?b=<b>&tag=#1' }, { b: '&' }).path).toBe('/?a=1&b=%26&tag=%231');
  });

  it.each([
    ['/<id>/x', '..'],
    ['/<id>/x', '.'],
    ['/orders/<id>', ''],
    ['/%2e<id>/x', '.'],
  ])('refuses %s with "%s"', (url, id) => {
    expect(() => fill({ url }, { id })).toThrow(/args\.id cannot be sent in request\.url/);
  });
});

describe('a header', () => {
  it('is dropped with its absent value', () => {
    const headers = { 'X-A': 'a <a>', 'X-Key': '{{secrets.K}}' };
    expect(fill({ headers }, { a: undefined }).headers).toEqual({ 'x-key': 'k1' });
  });

  it.each([
    ['X-Member', '見本太郎'],
    ['X-Member', 'a\r\nX-Admin: 1'],
    ['Cookie', 'a; admin=1'],
  ])('%s refuses %j', (header, name) => {
    expect(() => fill({ headers: { [header]: 'n=<name>' } }, { name })).toThrow(
      `args.name cannot be sent in request.headers.${header}`,
    );
  });
});

describe('a body', () => {
  it('keeps types, in quotes or not', () => {
    const args = { list: ['S', 'XL'], zip: '0812', id: new ExactNumber('9123456789012345677') };
    expect(body('{"a":"{{args.list}}","b":<zip>,"c":{"d":{{args.id}}},"e":"no. <id>"}', args)).toBe(
      '{"a":["S","XL"],"b":"0812","c":{"d":9123456789012345677},"e":"no. 9123456789012345677"}',
    );
  });

  it('drops what is absent', () => {
    expect(body('{"a":"<a>","b":[1,<a>],"c":null}', { a: undefined })).toBe('{"b":[1],"c":null}');
    expect(body('a=<a>&b=1\n', { a: undefined }, 'application/x-www-form-urlencoded')).toBe('b=1');
    expect(body('<r n="{{args.a}}"><a>{{args.a}}</a></r>', { a: undefined }, 'text/xml')).toBe('<r></r>');
  });

  it('leaves markup alone', () => {
    expect(body('{"t":"<b><x></b><br>"}', { x: 'hi', b: 'no' })).toBe('{"t":"<b>hi</b><br>"}');
    expect(body('<r><s u="a/b">{{args.s}}</s><v><x></v></r>', { s: ['S', 'M'], x: '<' }, 'text/xml')).toBe(
      '<r><s u="a/b">S</s><s u="a/b">M</s><v>&lt;</v></r>',
    );
  });

  it('with no template is the arguments that are used nowhere else', () => {
    expect(fill({ method: 'PUT', url: '/<id>' }, { id: '7', qty: 2, note: undefined })).toEqual({
      path: '/7',
      headers: { 'content-type': 'application/json' },
      body: '{"qty":2}',
    });
    expect(body(undefined, { 'a b': '&' }, 'application/x-www-form-urlencoded')).toBe('a%20b=%26');
    expect(fill({ method: 'DELETE' }, { qty: 2 }).body).toBeUndefined();
  });
});

describe('<x>', () => {
  it('implies a required string, and a path makes its argument required', () => {
    expect(parse({ url: '/<id>?q=<q>' }, ['id']).args).toEqual([
      { name: 'id', type: 'string', required: true },
      { name: 'q', type: 'string', required: true },
    ]);
  });

  it('is context in a private action', () => {
    const { args, placeholders } = parse({ headers: { Authorization: 'Bearer <token>' } }, [], true);
    expect(args).toEqual([]);
    expect(placeholders).toMatchObject([{ source: 'context', name: 'token' }]);
  });
});
