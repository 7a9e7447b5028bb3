import { readSettings } from '@wakil/settings';
import { constants, createHash, createHmac, generateKeyPairSync, verify } from 'node:crypto';
import { checkCall } from '../definition/check-call';
import { useCaller, withSecret } from '../testing/calling';
import { answer } from '../testing/loopback';
import { readPrivateKey } from './keys';

const KEY = 'marker-signing-key';
const TEXT = '{{request.method}}:{{request.target}}:{{request.body | sha256}}:{{request.time}}';
const headers = { 'X-Time': '{{request.time}}', 'X-Signature': '{{request.signature}}' };
const hmac = { algorithm: 'hmac-sha512', secret: 'K', text: TEXT } as const;
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
/** The text as an API would compose it, from what it has received. */
const textOf = ({ method, url, body, headers }) => `${method}:${url}:${sha256(body)}:${headers['x-time']}`;
const isSigned = (request) =>
  request.headers['x-signature'] === createHmac('sha512', KEY).update(textOf(request)).digest('base64');

const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
const pem = privateKey.export({ type: 'pkcs8', format: 'pem' }) as string;

describe('a signed request', () => {
  const world = useCaller();

  it('is signed over the bytes that arrive', async () => {
    const args = [{ name: 'memo', type: 'string' } as const];
    const body = '{ "memo": "{{args.memo}}",\n "n": 12345678901234567890 }';
    await world.send(
      { args, method: 'POST', url: '/pay/{{args.memo}}?m={{args.memo}}', body, headers, sign: hmac },
      { args: { memo: 'kopi "☕" &/ {{request.time}}' }, ...withSecret(KEY) },
    );
    expect(world.api.requests.map(isSigned)).toEqual([true]);
    expect(JSON.parse(world.api.requests[0].body).memo).toContain('{{request.time}}');
    expect(JSON.stringify(world.api.requests)).not.toContain(KEY);
  });

  it.each([
    ['hex', 'text', KEY, (bytes) => bytes.toString('hex')],
    ['hex-upper', 'hex', Buffer.from(KEY).toString('hex'), (bytes) => bytes.toString('hex').toUpperCase()],
    ['base64url', 'base64', btoa(KEY), (bytes) => bytes.toString('base64url')],
  ] as const)('has its signature in %s, from a key in %s', async (encoding, keyEncoding, key, encode) => {
    const sign = {
      ...hmac,
      algorithm: 'hmac-sha256',
      text: 'a{{request.query}}',
      encoding,
      keyEncoding,
    } as const;
    await world.send({ url: '/?b=1&sig={{request.signature}}', sign }, withSecret(key));
    expect(world.api.requests[0].url).toBe(
      `/?b=1&sig=${encode(createHmac('sha256', KEY).update('ab=1').digest())}`,
    );
  });

  it.each([
    ['rsa-sha256', 'sha256', {}],
    ['rsa-sha512', 'sha512', {}],
    ['rsa-pss-sha256', 'sha256', { padding: constants.RSA_PKCS1_PSS_PADDING }],
  ] as const)('is verified by the public key under %s', async (algorithm, hash, options) => {
    await world.send({ headers, sign: { ...hmac, algorithm } }, withSecret(pem));
    const [request] = world.api.requests;
    const signature = Buffer.from(request.headers['x-signature'] as string, 'base64');
    expect(verify(hash, Buffer.from(textOf(request)), { key: publicKey, ...options }, signature)).toBe(true);
  });

  it('is signed anew, with a new nonce, at a retry and at a redirect to its own origin', async () => {
    const answers = [
      answer({}, 503, { 'retry-after': '0' }),
      answer({}, 302, { location: '/b?c=d' }),
      answer({}),
    ];
    world.api.handler = (request, response) => answers.shift()!(request, response);
    await world.send(
      { headers: { ...headers, 'X-Nonce': '{{request.nonce}}' }, sign: hmac },
      withSecret(KEY),
    );
    const { requests } = world.api;
    expect(requests.map((request) => [request.url, isSigned(request)])).toEqual([
      ['/', true],
      ['/', true],
      ['/b?c=d', true],
    ]);
    expect(new Set(requests.map(({ headers }) => headers['x-nonce'])).size).toBe(3);
  });

  it('signs nothing for another origin, nor a path that another origin chose', async () => {
    world.api.handler = (request, response) =>
      answer({}, request.url === '/' ? 302 : 200, { location: world.other.origin })(request, response);
    world.other.handler = answer({}, 302, { location: `${world.api.origin}/admin` });
    await world.send({ headers, sign: hmac }, withSecret(KEY));
    expect(
      [world.other.requests[0], world.api.requests[1]].map(({ headers }) => headers['x-signature']),
    ).toEqual([undefined, undefined]);
  });

  it('shows its text with the real hash, and neither its secrets nor its signature', async () => {
    world.api.handler = (request, response) =>
      answer({ got: request.headers['x-signature'], want: KEY }, 401)(request, response);
    let shown;
    const sign = { ...hmac, text: '{{secrets.K}}|{{request.body | sha256}}' };
    const { result } = await world.send(
      { args: [{ name: 'pin', type: 'string', sensitive: true }], method: 'POST', headers, sign },
      { args: { pin: '918273' }, ...withSecret(KEY), onRequest: (request) => (shown = request) },
    );
    expect(result).toEqual({ got: '***', want: '***' });
    expect(shown).toMatchObject({ headers: { 'x-signature': '***' }, body: '{"pin":"***"}' });
    expect(shown.signedText).toBe(`***|${sha256(world.api.requests[0].body)}`);
  });

  it('is not sent with a key that cannot be read, and a private key is never sent as a value', async () => {
    const outcomes = [
      await world.send({ headers, sign: { ...hmac, algorithm: 'rsa-sha256' } }, withSecret(KEY)),
      await world.send({ headers, sign: { ...hmac, keyEncoding: 'hex' } }, withSecret(KEY)),
      await world.send({ method: 'POST', body: '{"k": "{{secrets.K}}"}' }, withSecret(pem)),
    ];
    expect(outcomes.map(({ error }) => error?.code)).toEqual(Array(3).fill('secret_unavailable'));
    expect(world.api.requests).toEqual([]);
  });
});

describe('a private key', () => {
  it.each([
    ['PKCS #8', pem],
    ['PKCS #1', privateKey.export({ type: 'pkcs1', format: 'pem' }) as string],
    ['Windows lines and a byte order mark', `\uFEFF${pem.replaceAll('\n', '\r\n')}`],
    ['one line', pem.replaceAll('\n', '')],
    ['spaces for line breaks', pem.replaceAll('\n', ' ')],
    ['quotes and escaped line breaks', JSON.stringify(pem)],
    ['no PEM lines', pem.replace(/-----.*/g, '')],
    ['the attributes of a PKCS #12 file', `Bag Attributes\n    friendlyName: bank\n${pem}`],
    ['its public key before it', `${publicKey.export({ type: 'spki', format: 'pem' }) as string}${pem}`],
  ])('is read with %s', (_, text) => expect(readPrivateKey(text)?.equals(privateKey)).toBe(true));

  it.each([
    ['a public key', publicKey.export({ type: 'spki', format: 'pem' })],
    [
      'one with a passphrase',
      privateKey.export({ type: 'pkcs8', format: 'pem', cipher: 'aes-128-cbc', passphrase: 'x' }),
    ],
    [
      'an EC key',
      generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'pkcs8', format: 'pem' }),
    ],
    ['half a key', pem.slice(0, 800)],
  ])('is not %s', (_, text) => expect(readPrivateKey(text as string)).toBeUndefined());
});

describe('publishing', () => {
  const scope = { contextFields: [], secretHosts: () => ['api.example'], settings: readSettings({}) };
  const pathsOf = (request) =>
    checkCall({ request: { url: 'https://api.example/', ...request } }, scope).map(({ path }) => path);

  it.each([
    [{ headers, sign: hmac }, []],
    [{ sign: hmac }, ['request.sign']],
    [{ headers }, ['request.headers.X-Signature']],
    [{ headers, sign: { ...hmac, text: ' ' } }, ['request.sign.text']],
    [{ headers, sign: { ...hmac, text: '{{request.bodi}}' } }, ['request.sign.text']],
    [{ headers, sign: { ...hmac, text: '{{request.body | slice: 0, 1}}' } }, ['request.sign.text']],
    [{ headers: { ...headers, 'X-Key': '{{secrets.K}}' }, sign: hmac }, ['request.headers.X-Key']],
    [{ method: 'POST', body: '{"s": "{{request.signature}}"}', sign: hmac }, ['request.body']],
    [{ headers: { 'X-Body': '{{request.body}}', 'X-Hash': '{{request.body | md5}}' } }, []],
    [
      { sign: { algorithm: 'aws4', secret: 'K', text: 'x' } },
      ['request.sign.text', 'request.sign.region', 'request.sign.service'],
    ],
    [{ headers: { 'X-CSRF': '{{cookies.csrf}}' } }, Array(2).fill('request.headers.X-CSRF')],
  ])('of %j finds faults at %j', (request, paths) => expect(pathsOf(request)).toEqual(paths));
});
