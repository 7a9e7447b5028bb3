import { importText } from '../testing/importing';

const URL = 'https://api.shop.example/a';
const JSON_TYPE = `-H 'Content-Type: application/json'`;
const secret = (label: string) => `{{secrets.SHOP_EXAMPLE_${label}}}`;

async function read(command: string) {
  const reply = await importText('curl', `curl ${command}`);
  expect(reply.skipped).toEqual([]);
  expect(JSON.stringify(reply)).not.toContain('MARKER');
  return { ...reply, ...reply.actions[0] };
}

it.each([
  [`--form 'message="Halo; \\"x\\""' -F n=1`, 'message=Halo%3B%20%22x%22&n=1'],
  [`--form-string 'to=@ani' ${JSON_TYPE}`, 'to=%40ani'],
  [`-F 'password=MARKER' -F 't={{x}}'`, `password=${secret('PASSWORD')}&t=%7B%7Bx%7D%7D`],
  [
    String.raw`-H 'Content-Type: multipart/form-data; boundary=--B' --data-raw $'----B\r\nContent-Disposition: form-data; name="t"\r\n\r\na\r\n\r\nb\r\n----B--\r\n'`,
    't=a%0D%0A%0D%0Ab',
  ],
])('makes a multipart body of %s', async (options, body) => {
  const headers = { 'Content-Type': 'multipart/form-data' };
  expect((await read(`${URL} ${options}`)).request).toEqual({ method: 'POST', url: URL, headers, body });
});

it("notes that a field's own media type is lost", async () => {
  const { request, notes } = await read(`${URL} -F 'meta=[1];type=application/json'`);
  expect([request.body, notes[0].reason]).toEqual(['meta=%5B1%5D', expect.stringContaining('media type')]);
});

it.each([
  ['ann:MARKER', { username: 'ann', password: secret('PASSWORD') }],
  ['ann', { username: 'ann', password: secret('PASSWORD') }],
  ['MARKER:', { username: secret('KEY') }],
  ['MARKER:X', { username: secret('KEY'), password: 'X' }],
  ['MARKER0123456789abcdef:MARKER2', { username: secret('USERNAME'), password: secret('PASSWORD') }],
])('makes Basic authentication of -u %s', async (user, basic) => {
  expect((await read(`${URL} -u ${user}`)).request.basic).toEqual(basic);
});

it.each([
  [`${URL} --aws-sigv4 aws:amz:eu-west-1:es -u AKMARKER:MARKER`, 'eu-west-1', 'es'],
  [
    'https://a1.execute-api.ap-southeast-3.amazonaws.com --aws-sigv4 aws:amz',
    'ap-southeast-3',
    'execute-api',
  ],
  ['https://a1.lambda-url.us-west-2.on.aws --aws-sigv4 aws', 'us-west-2', 'lambda'],
  [
    `${URL} -H 'X-Amz-Date: 20270101T000000Z' -H 'x-amz-security-token: MARKER' -H 'Authorization: AWS4-HMAC-SHA256 Credential=MARKER/20270101/us-east-2/s3/aws4_request, Signature=MARKER'`,
    'us-east-2',
    's3',
  ],
])('signs %s for AWS', async (command, region, service) => {
  const { request, secrets } = await read(command);
  expect(secrets).toMatchObject([{ kind: 'aws' }]);
  expect(request.sign).toEqual({ algorithm: 'aws4', secret: secrets[0].name, region, service });
  expect([request.headers, request.basic]).toEqual([{}, undefined]);
});

it("signs a request that has SNAP's headers, and skips the token request", async () => {
  const headers = (...names: string[]) => names.map((name) => `-H '${name}: MARKER'`).join(' ');
  const signed = headers(
    'Authorization',
    'X-TIMESTAMP',
    'X-SIGNATURE',
    'X-PARTNER-ID',
    'X-EXTERNAL-ID',
    'CHANNEL-ID',
  );
  const { request, secrets } = await read(`${URL} ${signed} --json '{}'`);
  expect(secrets).toMatchObject([{ name: 'SHOP_EXAMPLE_SNAP', kind: 'snap' }]);
  expect(request.sign).toEqual({ algorithm: 'snap', secret: 'SHOP_EXAMPLE_SNAP' });
  expect(Object.keys(request.headers)).toEqual(['Accept', 'Content-Type']);
  const { skipped } = await importText('curl', `curl ${URL}/access-token/b2b ${headers('X-CLIENT-KEY')}`);
  expect(skipped[0].reason).toContain('tokenUrl');
});

it.each([
  [`${URL} --json '{"query": "query Q { me { id } }"}'`, true],
  [`${URL}/graphql -H 'Content-Type: application/graphql' -d '{ me { id } }'`, true],
  [`${URL}/graphql --json '{"query": "mutation { pay }"}'`, undefined],
  [`${URL}/graphql --json '[{"query": "mutation { pay }"}, {"query": "{ me }"}]'`, undefined],
  [`${URL}/saved --json '{"name": "mine", "query": "{ me }"}'`, undefined],
  [`${URL} --json '{"query": "kopi"}'`, undefined],
])('gives %s the readOnly %s', async (command, readOnly) => {
  expect((await read(command)).request.readOnly).toBe(readOnly);
});
