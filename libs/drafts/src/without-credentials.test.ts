import { agentWithoutCredentials, sourceWithoutCredentials } from './without-credentials';

const KEY = 'Zq8xK2mPv9Lr4TnB7w';
const SHAPED = `sk_live_${KEY}`;
const url = 'https://api.example/';
const action = (request: object, more = {}) => ({
  actions: [{ id: 'a', type: 'http', name: 'A', request: { url, ...request }, ...more }],
});
const REQUESTS = [
  { headers: { Authorization: `Bearer ${KEY}` } },
  { headers: { 'X-API-Key': '{{secrets.A}}', 'X-API-Key ': KEY } },
  { headers: { '': SHAPED } },
  { url: `${url}?api_key=${KEY}` },
  { body: `{"password": "${KEY}"` },
  { basic: { username: 'ana', password: KEY } },
];

it.each([
  ...REQUESTS.map((request) => action(request)),
  action({}, { args: [{ name: 'token', type: 'string', default: KEY }] }),
  { instructions: `Use ${SHAPED}` },
  { model: { url: `${url}?key=${KEY}` } },
  { model: { fallback: { body: { api_key: KEY } } } },
])('keeps no credential of %j', (typed) => {
  const kept = agentWithoutCredentials({ name: 'Shop', ...typed } as any);
  expect(JSON.stringify(kept)).not.toContain(KEY);
  expect(kept.name).toBe('Shop');
});

it.each(REQUESTS)("keeps no credential of a source's %j", (request) => {
  const kept = sourceWithoutCredentials({ name: 'Help', request: { url, ...request } } as any);
  expect(JSON.stringify(kept)).not.toContain(KEY);
});

it('keeps what stands around a credential', () => {
  const typed = action({ body: `{"plan": "gold", "api_key": "${KEY}"}` });
  expect(agentWithoutCredentials({ name: 'Shop', ...typed } as any)).toEqual({
    name: 'Shop',
    ...action({ body: '{"plan": "gold", "api_key": "{{secrets.NOT_KEPT}}"}' }),
  });
});
