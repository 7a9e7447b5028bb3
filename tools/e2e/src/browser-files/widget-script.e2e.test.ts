import { request } from 'undici';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';

async function get(headers: Record<string, string> = {}) {
  const reply = await request(`${process.env.E2E_URL}/widget.js`, { headers });
  return { ...reply, bytes: Buffer.from(await reply.body.arrayBuffer()) };
}

describe('/widget.js', () => {
  it('is under 30 kB gzipped, and the same script in every encoding', async () => {
    const plain = await get();
    const gzip = await get({ 'accept-encoding': 'gzip, br;q=0' });
    const br = await get({ 'accept-encoding': 'gzip, deflate, br' });
    expect(gzip.bytes.length).toBeLessThan(30_000);
    expect(plain.bytes.toString()).toContain('WakilAgent');
    expect([
      gunzipSync(gzip.bytes).equals(plain.bytes),
      brotliDecompressSync(br.bytes).equals(plain.bytes),
    ]).toEqual([true, true]);
  });

  it('is sent whatever the preconditions say', async () => {
    const conditions = { 'if-match': '"other"', 'if-unmodified-since': 'Thu, 01 Jan 1970 00:00:00 GMT' };
    expect((await get(conditions)).statusCode).toBe(200);
  });

  it('is not sent again to a browser that has it', async () => {
    const { headers } = await get();
    expect((await get({ 'if-none-match': headers.etag as string })).statusCode).toBe(304);
    expect((await get({ 'if-none-match': '"other"' })).statusCode).toBe(200);
  });
});
