import { modelWithSecret, typedIn, withSecrets } from './typed-in-request';

const url = 'https://api.example/';
const KEY = '4f9a1c77e2b0d6538a1c';
const S = '{{secrets.S}}';
const FORM = { 'Content-Type': 'application/x-www-form-urlencoded' };
const XML = { 'Content-Type': 'text/xml' };

it.each([
  [{ headers: { Authorization: `Bearer ${KEY}` } }, { headers: { Authorization: `Bearer ${S}` } }, KEY],
  [{ headers: { 'X-Shop-Key': KEY } }, { headers: { 'X-Shop-Key': S } }, KEY],
  [{ headers: { 'X-Shop': `sk_live_${KEY}` } }, { headers: { 'X-Shop': S } }, `sk_live_${KEY}`],
  [{ url: `${url}?a=1&token=${KEY}` }, { url: `${url}?a=1&token=${S}` }, KEY],
  [{ query: `key=${KEY}&q=<q>` }, { query: `key=${S}&q=<q>` }, KEY],
  [
    { url: 'https://ana:p%40ss@api.example/' },
    { url, headers: { Authorization: `Basic ${S}` } },
    btoa('ana:p@ss'),
  ],
  [{ body: '{"password": "a \\"b\\"", "n": <n>' }, { body: `{"password": "${S}", "n": <n>` }, 'a "b"'],
  [{ headers: FORM, body: 'password=a%26b,c&x=1' }, { body: `password=${S}&x=1` }, 'a&b,c'],
  [
    { headers: XML, body: '<a><Password>a&amp;b c</Password></a>' },
    { body: `<a><Password>${S}</Password></a>` },
    'a&b c',
  ],
])('moves the credential of %j to a secret', (typed, mended, value) => {
  const request = { url, ...typed };
  expect(typedIn(request, withSecrets)).toMatchObject([{ value }]);
  expect(withSecrets(request, () => 'S')).toEqual({ ...request, ...mended });
});

it.each([
  { headers: { Authorization: 'Bearer <token>', 'X-API-Key': S, Cookie: 'lang=en', 'X-Auth-Token': '' } },
  { headers: { Authorization: 'Bearer ', 'X-API-Key': '{{secrets.' } },
  { query: `token=abc&key=colour&page_token=${KEY}&password=<password>&api_key=v1-{{secrets.K}}` },
  { body: '{"grant_type": "refresh_token", "password": "{{args.password}}", "budget_tokens": 100000}' },
  { body: '{"query": "mutation($password: String!) { login(password: $password) { accessToken: jwt } }"}' },
  { headers: XML, body: '<a><Password>{{args.password}}</Password></a>' },
])('finds none in %j', (request) => expect(typedIn({ url, ...request }, withSecrets)).toEqual([]));

it("makes a key in a model's URL the model's secret", () => {
  expect(modelWithSecret({ url: `${url}v1?api-key=${KEY}&api-version=1` }, () => 'S')).toEqual({
    url: `${url}v1?api-version=1`,
    secret: 'S',
  });
});
