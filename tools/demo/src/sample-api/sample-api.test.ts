import { DEMO_USERS } from './customers';
import { ENGLISH_SHOP } from './data/shop-en';
import { type SampleApi, startSampleApi } from './sample-api';

let api: SampleApi;
let now: number;
beforeEach(async () => {
  now = 0;
  api = await startSampleApi({ tokenSeconds: 60, now: () => now });
});
afterEach(() => api.stop());

async function call(path: string, headers = {}, body?: object) {
  const reply = await fetch(new URL(path, api.url), {
    method: body ? 'POST' : 'GET',
    headers: { ...headers, ...(body && { 'content-type': 'application/json' }) },
    body: JSON.stringify(body),
  });
  return { http: reply.status, ...(await reply.json()) };
}

describe('the shop', () => {
  const key = () => ({ 'x-api-key': api.apiKey });

  test('lists every product once, over several pages', async () => {
    const pages = [await call('/shop/products')];
    while (pages.at(-1).next) pages.push(await call(pages.at(-1).next));
    expect(pages).toHaveLength(3);
    expect(pages.flatMap(({ products }) => products)).toMatchObject(ENGLISH_SHOP.products);
    expect(await call('/shop/products?limit=0')).toMatchObject({ http: 400 });
  });

  async function customer({ username, password } = DEMO_USERS[0] as (typeof DEMO_USERS)[number]) {
    return { authorization: `Bearer ${(await call('/shop/login', {}, { username, password })).access}` };
  }

  test('tracks an order only for its API key, and quotes it only for its owner', async () => {
    expect(await call('/shop/tracking/A1001')).toMatchObject({ http: 401 });
    expect(await call('/shop/tracking/A1001', key())).toEqual({
      http: 200,
      id: 'A1001',
      status: 'on its way',
    });
    expect(await call('/shop/orders/A1002/quote', await customer())).toMatchObject({ paid: 37, amount: 32 });
    expect(await call('/shop/orders/A1002/quote', await customer(DEMO_USERS[1]))).toMatchObject({
      http: 404,
    });
  });

  test('refunds a delivered order once, and pays a large refund later', async () => {
    const login = await customer();
    const refund = (order_id: string, id: string) =>
      call('/shop/refunds', { ...login, 'idempotency-key': id }, { order_id });
    expect(await refund('A1003', 'a')).toMatchObject({ http: 409 });
    expect(await refund('A1002', 'b')).toMatchObject({ http: 201, state: 'paid' });
    expect(await refund('A1002', 'b')).toMatchObject({ http: 201, state: 'paid' });
    expect(await refund('A1002', 'c')).toMatchObject({ http: 409 });
    expect(await refund('A1004', 'd')).toMatchObject({ http: 202, state: 'processing' });
    now = 3000;
    expect(await call('/shop/refunds/d', key())).toMatchObject({ state: 'paid', amount: 219 });
  });
});

describe('the bank', () => {
  const [one, two] = DEMO_USERS;
  const logIn = ({ username, password }) => call('/bank/login', {}, { user: username, pass: password });
  const bearer = ({ access }) => ({ authorization: `Bearer ${access}` });
  const balance = (login, id = 'u1') => call(`/bank/users/${id}/balance`, bearer(login));
  const refresh = ({ refresh }) => call('/bank/refresh', {}, { refresh });

  test("needs the right password, and keeps customers out of each other's accounts", async () => {
    expect(await logIn({ ...one, password: two.password })).toMatchObject({ http: 401 });
    expect(await balance(await logIn(one))).toMatchObject({ balance: 2_500_000 });
    expect(await balance(await logIn(two))).toMatchObject({ http: 403 });
  });

  test('lets a token expire, and a refresh token work once', async () => {
    const login = await logIn(one);
    now = 60_000;
    expect(await balance(login)).toMatchObject({ http: 401 });
    expect(await balance(await refresh(login))).toMatchObject({ http: 200 });
    expect(await refresh(login)).toMatchObject({ http: 401 });
  });

  test('ends both tokens at logout', async () => {
    const login = await logIn(one);
    await call('/bank/logout', bearer(login), {});
    expect([(await balance(login)).http, (await refresh(login)).http]).toEqual([401, 401]);
  });

  test('moves money only for a transfer that it accepts', async () => {
    const login = await logIn(one);
    const send = (amount: number, to: string = two.account) =>
      call('/bank/users/u1/transfers', bearer(login), { to, amount });
    expect(await send(2_500_001)).toMatchObject({ http: 200, status: 'declined' });
    expect(await send(1, '404')).toMatchObject({ http: 200, status: 'declined' });
    expect(await send(-1)).toMatchObject({ http: 400 });
    expect(await send(500_000)).toMatchObject({ status: 'success', balance: 2_000_000 });
    expect(await balance(await logIn(two), 'u2')).toMatchObject({ balance: 5_500_000 });
    expect((await call('/bank/users/u1/transfers', bearer(login))).transfers).toHaveLength(1);
  });
});

test('a page shows the agent that its address names, and takes nothing but an id', async () => {
  const site = await startSampleApi({ wakilUrl: Promise.resolve('https://chat.example') });
  const read = async (path: string) => (await fetch(site.url + path)).text();
  try {
    expect(await read('/ja')).toContain('src="https://chat.example/widget.js" data-agent="shop-ja"');
    expect(await read('/ja?agent=my-shop')).toContain('data-agent="my-shop"');
    expect((await fetch(`${site.url}/?agent=my"shop`)).status).toBe(400);
  } finally {
    await site.stop();
  }
});
