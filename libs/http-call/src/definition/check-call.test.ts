import { readSettings } from '@wakil/settings';
import { checkCall, prepareCall } from '../index';

const url = 'https://api.example/x';
const scope = {
  contextFields: ['token'],
  allowedHosts: ['API.example', '例え.jp', '127.0.0.1'],
  secretHosts: (name: string) => ({ KEY: ['api.EXAMPLE'], OTHER: ['other.example'] })[name],
  settings: readSettings({ WAKIL_PRIVATE_ORIGINS: 'http://127.0.0.1:9000,http://10.0.0.5' }),
};
const check = (request: object, rest = {}) =>
  checkCall({ request: { url, ...request }, ...rest }, scope).map(({ path, message }) => ({ path, message }));
const post = (body: string, type = 'application/json') => ({
  method: 'POST',
  body,
  headers: { 'Content-Type': type },
});

it.each([
  { url: 'https://API.Example.:8443/x', headers: { 'X-API-Key': '{{secrets.KEY}}', Cookie: 'lang=id' } },
  { url: 'https://xn--r8jz45g.jp' },
  { url: 'http://127.0.0.1:9000/<id>' },
])('accepts %j', (request) => expect(check(request)).toEqual([]));

it.each([
  [{ url: 'api.example/x' }, 'url', /full URL/],
  [{ url: 'ftp://api.example/x' }, 'url', /full URL/],
  [{ url: 'https://<tenant>.example/x' }, 'url', /never a placeholder/],
  [{ url: 'https://api.example:<port>/x' }, 'url', /never a placeholder/],
  [{ url: 'https://api.example<path>' }, 'url', /never a placeholder/],
  [{ url: 'https://ani:pw@api.example/' }, 'url', /user name or password/],
  [{ url: `${url}/{id}` }, 'url', /write <id>/],
  [{ url: 'https://other.example/' }, 'url', /add it to allowedHosts/],
  [{ url: 'http://10.0.0.5/' }, 'url', /add it to allowedHosts/],
  [{ url: 'http://api.example/' }, 'url', /https:/],
  [{ url: 'https://0x7f.1:9001/' }, 'url', /WAKIL_PRIVATE_ORIGINS/],
  [{ query: 'a={{arg.a}}' }, 'query', /not known/],
  [{ query: 'a={{args.a}}' }, 'query', /declare "a"/],
  [{ query: '<a>=1' }, 'query', /only be a value/],
  [{ query: 'a={{secrets.NONE}}' }, 'query', /no secret NONE/],
  [{ query: 'a={{secrets.OTHER}}' }, 'query', /not saved for api.example/],
  [{ query: 'a=<token>' }, 'query', /private: true/],
  [{ query: 'a={{context.token}}' }, 'query', /private: true/],
  [{ headers: { Authorization: 'Bearer abc' } }, 'headers.Authorization', /store it as a secret/],
  [{ headers: { 'x-api-key': 'abc' } }, 'headers.x-api-key', /store it as a secret/],
  [{ headers: { Host: 'other.example' } }, 'headers.Host', /remove it/],
  [{ headers: { 'X-A': '1', 'x-a': '2' } }, 'headers.x-a', /twice/],
  [{ body: '{}' }, 'body', /GET has no body/],
  [post('{"a":}'), 'body', /not valid JSON/],
  [post('{"<a>":1}'), 'body', /member's name/],
  [post('<a><b></a></b>', 'text/xml'), 'body', /well-formed/],
  [post('<a><!-- <x> --></a>', 'text/xml'), 'body', /element's text/],
  [post('<x>', 'text/csv'), 'body', /only when/],
  [{ method: 'POST', retries: 1 }, 'retries', /a write is never sent again/],
  [{ timeoutMs: 60_001 }, 'timeoutMs', /at most 60000/],
])('refuses %j', (request, path, message) => {
  expect(check(request)).toEqual([{ path: `request.${path}`, message: expect.stringMatching(message) }]);
});

it('lists every fault at once', () => {
  const faults = check(
    { url: 'https://other.example/<user_id>' },
    {
      private: true,
      args: [{ name: 'token', type: 'string' }],
      success: [{ path: '$[', exists: true }, {}, { status: '2x' }, { equals: 1 }, { path: 'a' }],
      fields: ['$.a['],
    },
  );
  expect(faults.map(({ path }) => path)).toEqual([
    'request.url',
    'args[0].name',
    'success[0].path',
    'success[1]',
    'success[2].status',
    'success[3].path',
    'success[4]',
    'fields[0]',
    'request.url',
  ]);
});

it('lets a source call its own host', () => {
  expect(
    checkCall({ request: { url: 'https://any.example' } }, { ...scope, allowedHosts: undefined }),
  ).toEqual([]);
});

it('derives what a call needs, and will not prepare a faulty one', () => {
  const request = {
    method: 'POST' as const,
    url: `${url}?k={{secrets.KEY}}`,
    body: '["<token>", "<token>"]',
  };
  expect(prepareCall({ request, private: true }, scope)).toMatchObject({
    host: 'api.example',
    isWrite: true,
    needs: { context: ['token'], secrets: ['KEY'] },
  });
  expect(() => prepareCall({ request }, scope)).toThrow(
    expect.objectContaining({ code: 'invalid_definition' }),
  );
});
