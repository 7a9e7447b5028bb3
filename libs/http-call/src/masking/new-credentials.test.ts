import { stringifyJson } from '@wakil/json';
import { useCaller } from '../testing/calling';
import { answer } from '../testing/loopback';

const world = useCaller();
const TOKEN = 'marker-4f9a1c77e2';
const JWT = 'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJtYXJrZXIifQ.marker';

function read(reply: unknown, sketch = {}, status = 200) {
  world.api.handler = answer(reply, status);
  return world.send(sketch);
}

it.each([
  { access_token: TOKEN },
  { data: [{ user: { refreshToken: TOKEN, 'X-API-Key': TOKEN, password: 'marker words here' } }] },
  { token: TOKEN, message: `Issued ${TOKEN}` },
  { accessToken: { value: TOKEN }, api_keys: [TOKEN + 1] },
  { settings: [{ name: 'client_secret', value: TOKEN }] },
  { link: `https://shop.example/in?lang=en&access_token=${TOKEN}#top` },
  { link: `https://shop.example/?to=%2Fin%3Ftoken%3D${TOKEN}` },
  { database: `postgres://shop:${TOKEN}@db.example/shop` },
  { anything: JWT },
  { debug: `sent Bearer ${TOKEN}` },
  { payload: JSON.stringify({ inner: JSON.stringify({ id_token: TOKEN }) }) },
  { pem: '-----BEGIN PRIVATE KEY-----\nmarker\n-----END PRIVATE KEY-----' },
  `<r><a:AccessToken type="x">${TOKEN}</a:AccessToken><b sessionToken="${TOKEN}1"/></r>`,
  `access_token=${TOKEN}&token_type=bearer`,
  `Welcome\naccess_token: ${TOKEN}\npassword: marker`,
  `Warning: x.php\n{"access_token": "${TOKEN}"}`,
  `Warning: x.php\n<token>${TOKEN}</token>`,
  `<html><input name="csrf_token" value="${TOKEN}"></html>`,
  `<html><input name="__RequestVerificationToken" type="hidden" value="${TOKEN}" /></html>`,
  `<html><input value='${TOKEN}' name=_token></html>`,
  `<html><meta content="${TOKEN}" name="_csrf"></html>`,
  { csrf: TOKEN },
])('hides the credential in %j, in a failed reply too', async (reply) => {
  for (const status of [200, 400]) {
    const outcome = await read(reply, {}, status);
    expect(stringifyJson(outcome.result)).toContain('***');
    expect(stringifyJson(outcome.result)).not.toContain('marker');
    expect(stringifyJson(outcome.reply)).toContain('marker');
  }
});

it('hides a PIN and a one-time code that are numbers', async () => {
  expect((await read({ card: { pin: 4821, cvv: '123' }, otp: 482193 })).result).toEqual({
    card: { pin: '***', cvv: '***' },
    otp: '***',
  });
});

it('leaves harmless values as they are', async () => {
  const reply = {
    next_page_token: JWT,
    nextToken: TOKEN,
    next: `https://shop.example/?pageToken=${TOKEN}&key=colour`,
    token_type: 'Bearer',
    token_expires_at: '2027-01-01T00:00:00Z',
    usage: { total_tokens: 1234567, max_token: 4096, tokens: ['hello', 'world'] },
    product: { key: 'blue-jacket-2027-large', sku: 'sk-rain-jacket-blue-extra-large', token: 'USDT' },
    map: { pin: { lat: 1.5, lng: 2 }, style: { pin: 'red' } },
    address: { city: 'Bengaluru', pin: '560001' },
    has_password: true,
    password: '',
    errors: { password: ['must have 8 characters'], token: 'is not valid' },
    authorization: 'approved',
    authorization_code: 'A1B2C3',
    session: 'Morning keynote',
    cookie: 'Chocolate chip',
    help: 'Send Authorization: Bearer YOUR_TOKEN. Bearer authentication is used. Invalid token: expired',
    faq: 'Forgot your password: click the link. Wi-Fi password: sunshine2027',
  };
  expect((await read(reply)).result).toEqual(reply);
});

describe('picked fields', () => {
  const link = `https://shop.example/ticket?token=${TOKEN}1`;
  const reply = { data: { access_token: TOKEN, link, note: `use Bearer ${TOKEN}2` } };

  it('show a credential that is picked by its name', async () => {
    const { result } = await read(reply, { fields: ['data.access_token', '$..link', 'data.note'] });
    expect(result).toEqual({ data: { access_token: TOKEN, link, note: 'use Bearer ***' } });
  });

  it.each(['$', '$.data', '$.data.*', '$..*'])('hide one that %s only sweeps up', async (path) => {
    expect(stringifyJson((await read(reply, { fields: [path] })).result)).not.toContain('marker');
  });
});

it('hides a credential that a condition saw', async () => {
  const { error } = await read(
    { access_token: TOKEN },
    { success: [{ path: 'access_token', exists: false }] },
  );
  expect(error!.message).toMatch(/it was "\*\*\*"$/);
});

it('keeps the payment link that ends in its own token', async () => {
  const redirect_url = `https://pay.example/snap/${TOKEN}`;
  expect((await read({ token: TOKEN, redirect_url })).result).toEqual({ token: '***', redirect_url });
});
