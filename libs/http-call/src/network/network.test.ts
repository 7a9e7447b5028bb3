import { X509Certificate } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '@wakil/settings';
import { request } from 'undici';
import { HttpCaller, operatorAgent, prepareCall } from '../index';
import { authority, fileIn, startProxy, startTlsApi } from '../testing/company-network';
import { startLoopback } from '../testing/loopback';
import { bypassesProxy } from './bypass';

const folder = mkdtempSync(join(tmpdir(), 'wakil-tls-'));
const file = (name: string, content) => fileIn(folder, name, content);
let ca, stranger, api, proxy, trust, identity, proxied;

beforeAll(async () => {
  [ca, stranger] = [await authority('Company CA'), await authority('Other CA')];
  api = await startTlsApi(await ca.issue('core.example', 'other.example', '127.0.0.1'), ca.cert);
  const client = await ca.issue('wakil');
  trust = { WAKIL_CA_FILE: file('ca.pem', ca.cert) };
  identity = {
    WAKIL_CLIENT_CERT_FILE: file('client.pem', client.cert),
    WAKIL_CLIENT_KEY_FILE: file('client.key', client.key),
    WAKIL_CLIENT_CERT_HOSTS: 'Core.example',
  };
});
beforeEach(async () => {
  proxy = await startProxy();
  proxied = { WAKIL_PROXY_URL: `http://wakil:p%40ss@127.0.0.1:${proxy.port}` };
});
afterEach(() => proxy.close());
afterAll(() => (rmSync(folder, { recursive: true }), api.close()));

async function send(host: string, env: object, url = `https://${host}:${api.port}`) {
  const settings = readSettings({ WAKIL_PRIVATE_ORIGINS: url, ...env });
  const caller = new HttpCaller(settings, { resolver: async () => ['127.0.0.1'] });
  const call = prepareCall({ request: { method: 'POST', url } }, { contextFields: [] });
  const outcome = await caller.send(call, { args: {}, secret: () => undefined, allowedHosts: [host] });
  await caller.close();
  return outcome;
}

describe.each(['directly', 'through a proxy'])('%s', (way) => {
  const call = (host: string, env = {}) => send(host, { ...(way !== 'directly' && proxied), ...env });
  const unsent = (message: RegExp) => ({ sent: false, error: { message: expect.stringMatching(message) } });

  it('trusts a private CA only when told to', async () => {
    expect(await call('core.example')).toMatchObject(unsent(/WAKIL_CA_FILE/));
    expect((await call('core.example', trust)).result).toEqual({ name: 'core.example', client: null });
    expect((await call('127.0.0.1', trust)).result).toEqual({ name: false, client: null });
    expect(proxy.targets).toEqual(Array(way === 'directly' ? 0 : 3).fill(`127.0.0.1:${api.port}`));
  });

  it("reaches the operator's own servers in the same way", async () => {
    const ask = async (env = {}) => {
      const dispatcher = operatorAgent(readSettings({ ...(way !== 'directly' && proxied), ...env }).network);
      const reply = request(`https://127.0.0.1:${api.port}`, { dispatcher });
      return reply.then(({ body }) => body.json()).finally(() => dispatcher.close());
    };
    await expect(ask()).rejects.toThrow('certificate');
    expect(await ask(trust)).toEqual({ name: false, client: null });
    expect(proxy.targets).toHaveLength(way === 'directly' ? 0 : 2);
  });

  it('holds the certificate to the name, and not to the address', async () => {
    expect(await call('wrong.example', trust)).toMatchObject(unsent(/ERR_TLS_CERT_ALTNAME_INVALID/));
  });

  it('shows the client certificate only to its hosts', async () => {
    expect((await call('core.example', { ...trust, ...identity })).result).toMatchObject({ client: 'wakil' });
    expect((await call('other.example', { ...trust, ...identity })).result).toMatchObject({ client: null });
  });

  it('refuses a name that resolves to a private address', async () => {
    const { error } = await call('core.example', { ...trust, WAKIL_PRIVATE_ORIGINS: '' });
    expect([error!.code, proxy.targets]).toEqual(['address_not_allowed', []]);
  });
});

describe('a proxy', () => {
  it('can itself be behind TLS', async () => {
    const secure = await startProxy(await ca.issue('127.0.0.1'));
    const WAKIL_PROXY_URL = `https://wakil:p%40ss@127.0.0.1:${secure.port}`;
    const { status } = await send('core.example', { ...trust, WAKIL_PROXY_URL }).finally(secure.close);
    expect([status, secure.targets.length]).toEqual(['completed', 1]);
  });

  it('carries plain HTTP to an exempt origin', async () => {
    const plain = await startLoopback();
    const { status } = await send('127.0.0.1', proxied, plain.origin).finally(plain.close);
    expect([status, proxy.targets]).toEqual(['completed', [`127.0.0.1:${plain.port}`]]);
  });

  it('is named when it refuses or is down, and is never gone around', async () => {
    const down = await startProxy();
    await down.close();
    for (const [port, reason] of [
      [proxy.port, 'answered 407'],
      [down.port, 'could not be reached'],
    ]) {
      const outcome = await send('core.example', {
        ...trust,
        WAKIL_PROXY_URL: `http://wakil:wrong@127.0.0.1:${port}`,
      });
      expect([outcome.sent, outcome.error!.message]).toEqual([
        false,
        expect.stringContaining(`WAKIL_PROXY_URL ${reason}`),
      ]);
    }
  });

  it('is left out for the hosts in WAKIL_NO_PROXY', async () => {
    const { status } = await send('core.example', { ...trust, ...proxied, WAKIL_NO_PROXY: '.example' });
    expect([status, proxy.targets]).toEqual(['completed', []]);
  });

  it('reads WAKIL_NO_PROXY as people write it', () => {
    const WAKIL_NO_PROXY = 'localhost, *.Corp.example,.lan,10.0.0.0/8,::1,192.0.2.7';
    const { except } = readSettings({ ...proxied, WAKIL_NO_PROXY }).network.proxy!;
    const direct = [
      'localhost',
      'corp.example',
      'a.b.corp.example.',
      'nas.lan',
      '10.1.2.3',
      '::1',
      '192.0.2.7',
    ];
    const others = ['notcorp.example', 'corp.example.org', '11.0.0.1', '::2', '192.0.2.70'];
    expect([...direct, ...others].filter((host) => bypassesProxy(host, except))).toEqual(direct);
  });
});

describe('at start-up', () => {
  it('takes a CA in DER, or in a bundle saved on Windows', async () => {
    const bundle = `\uFEFF# Ours\n${stranger.cert}\n${ca.cert}`.replaceAll('\n', '\r\n');
    for (const content of [bundle, new X509Certificate(ca.cert).raw])
      expect((await send('core.example', { WAKIL_CA_FILE: file('other.crt', content) })).status).toBe(
        'completed',
      );
  });

  it('names each bad setting', async () => {
    const bad = [
      ['WAKIL_CA_FILE', join(folder, 'missing.pem')],
      ['WAKIL_CA_FILE', identity.WAKIL_CLIENT_KEY_FILE],
      ['WAKIL_CLIENT_CERT_FILE', ''],
      ['WAKIL_CLIENT_KEY_FILE', file('other.key', (await stranger.issue('wakil')).key)],
      ['WAKIL_CLIENT_CERT_HOSTS', ''],
      ['WAKIL_CLIENT_CERT_HOSTS', 'https://core.example'],
      ['WAKIL_PROXY_URL', 'proxy:3128'],
      ['WAKIL_PROXY_URL', 'socks5://proxy:1080'],
      ['WAKIL_NO_PROXY', '10.0.0.0/33'],
      ['WAKIL_NO_PROXY', 'core.example:443'],
    ];
    for (const [name, value] of bad)
      expect(() => readSettings({ ...identity, [name]: value })).toThrow(new RegExp(`^${name} must[^\n]*$`));
  });
});
