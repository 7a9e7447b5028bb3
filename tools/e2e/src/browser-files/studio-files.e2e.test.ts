import { request } from 'undici';

async function get(path: string, headers = {}) {
  const reply = await request(process.env.E2E_URL + path, { headers });
  return { ...reply, text: await reply.body.text() };
}

describe('the studio', () => {
  it.each(['/', '/studio'])('is where %s leads', async (path) => {
    expect(await get(path)).toMatchObject({ statusCode: 302, headers: { location: '/studio/' } });
  });

  it('is served at any of its addresses, with a nonce that is new each time', async () => {
    const pages = [await get('/studio/'), await get('/studio/agents/shop/flow?node=a')];
    const nonces = pages.map(({ headers, text }) => {
      const policy = headers['content-security-policy'] as string;
      expect(policy).toMatch(/^default-src 'none'; script-src 'self';.*frame-ancestors 'none'$/);
      const nonce = /'nonce-(.+?)'/.exec(policy)![1];
      expect(text).toContain(`nonce="${nonce}"`);
      return nonce;
    });
    expect(nonces[0]).not.toBe(nonces[1]);
  });

  it('allows pictures only from the hosts that its cookie names, and takes nothing else from that', async () => {
    const sourcesWith = async (cookie: string) =>
      /img-src (.*?); font-src/.exec(
        (await get('/studio/', { cookie })).headers['content-security-policy'] as string,
      )![1];
    expect(await sourcesWith('other=cdn.shop.example')).toBe("'self' data:");
    expect(await sourcesWith('a=1; wakil_picture_hosts=*|https:|a.example b.example|cdn.shop.example')).toBe(
      "'self' data: https://cdn.shop.example:*",
    );
  });

  it('has its files compressed and cached for good, and does not answer for a missing one with the page', async () => {
    const script = /src="(.+?\.js)"/.exec((await get('/studio/')).text)![1];
    expect((await get(script, { 'accept-encoding': 'br' })).headers).toMatchObject({
      'content-type': 'text/javascript; charset=utf-8',
      'content-encoding': 'br',
      'cache-control': expect.stringContaining('immutable'),
    });
    for (const file of ['gone.js', '..%2Findex.html'])
      expect((await get(`/studio/assets/${file}`)).statusCode).toBe(404);
  });
});
