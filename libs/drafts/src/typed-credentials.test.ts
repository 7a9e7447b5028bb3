import { parseRequest } from '@wakil/placeholders';
import { credentialFaults } from './typed-credentials';

const KEY = 'Zq8xK2mPv9Lr4TnB7w';
const url = 'https://api.example/';
const BEARER = { headers: { Authorization: 'Bearer {{args.t}}' } };
const arg = (more: object) => ({ args: [{ name: 't', type: 'string', ...more }] });

function pathsOf(request: object, action = {}, agent = {}) {
  const actions = [{ id: 'a', type: 'http', name: 'A', request: { url, ...request }, ...action }];
  return credentialFaults({ name: 'A', actions, ...agent } as any).map(({ path }) => path);
}

it.each([
  [{ url: `${url}?key=ab%2Bc%2F${KEY}%3D` }, 'url'],
  [{ query: `auth=${KEY}` }, 'query'],
  [{ query: `sig=${KEY}` }, 'query'],
  [{ headers: { key: KEY } }, 'headers.key'],
  [{ query: 'user=ana&pin=560001' }, 'query'],
])('refuses %j', (request, path) => expect(pathsOf(request)).toEqual([`actions[0].request.${path}`]));

it("refuses a key in the place of the name of a model's secret", () => {
  expect(pathsOf({}, {}, { model: { url, secret: `sk_live_${KEY}` } })).toEqual(['model.secret']);
  expect(pathsOf({}, {}, { model: { url, secret: 'OPENAI_KEY_2027' } })).toEqual([]);
});

it('refuses a key that an argument would carry', () => {
  const path = 'actions[0].args[0].default';
  expect(pathsOf(BEARER, arg({ default: KEY }))).toEqual([path]);
  expect(pathsOf({}, arg({ default: KEY, sensitive: true }))).toEqual([path]);
  const flow = { start: 'n', nodes: [{ id: 'n', type: 'action', action: 'a', args: { t: KEY } }] };
  expect(pathsOf(BEARER, arg({}), { flow })).toEqual(['flow.nodes[0].args.t']);
  expect(pathsOf({ query: 'shop={{args.t}}' }, arg({ default: KEY }))).toEqual([]);
  expect(pathsOf({}, arg({ default: 'none', sensitive: true }))).toEqual([]);
});

it.each([
  { headers: { 'X-Atlassian-Token': 'no-check' } },
  { headers: { 'X-CSRF-Token': 'Fetch' } },
  { url: `${url}?pin=560001` },
  { query: 'key=international+shipping+2027' },
])('takes %j', (request) => {
  expect(pathsOf(request)).toEqual([]);
  expect(parseRequest({ url, ...request } as any, { args: [] } as any).faults).toEqual([]);
});
