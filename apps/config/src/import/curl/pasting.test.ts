import { importText } from '../testing/importing';

const URL = 'https://api.shop.example/a';
const TYPE = 'Content-Type: application/json';
/** A backtick cannot stand in a raw template, so these texts have ´ for it. */
const raw = (...parts: Parameters<typeof String.raw>) => String.raw(...parts).replaceAll('´', '`');

async function actionsOf(text: string, baseUrl?: string) {
  const { actions, skipped } = await importText('curl', text, baseUrl);
  expect(skipped).toEqual([]);
  return actions;
}

const PASTED = {
  'PowerShell, single quotes': raw`curl.exe -X POST '${URL}?x=1&y=2' ´
  -H '${TYPE}' ´
  -d '{"t":"it''s ok","n":1}'`,
  'PowerShell, escaped quotes': raw`PS C:\Users\ani> curl.exe "${URL}?x=1&y=2" ´
  -H "${TYPE}" ´
  -d "{´"t´":´"it's ok´",´"n´":1}"`,
  'PowerShell, on one line': raw`& curl.exe "${URL}?x=1&y=2" -H "${TYPE}" -d "{\´"t\´":\´"it's ok\´",\´"n\´":1}"`,
  'Windows PowerShell': raw`curl.exe '${URL}?x=1&y=2' -H '${TYPE}' -d '{\"t\":\"it''s ok\",\"n\":1}'`,
  'PowerShell, unparsed': raw`curl.exe --% "${URL}?x=1&y=2" -H "${TYPE}" -d "{\"t\":\"it's ok\",\"n\":1}"`,
  'PowerShell with the quotes of bash': raw`curl '${URL}?x=1&y=2' ´
  -H '${TYPE}' ´
  -d '{"t":"it'\''s ok","n":1}'`,
  cmd: raw`C:\Users\ani>curl ${URL}?x=1^&y=2 ^ ${''}
  -H "${TYPE}" ^

  -d "{\"t\":\"it's ok\",\"n\":1}"`,
  'cmd with the quotes of bash': raw`curl '${URL}?x=1&y=2' ^
  -H '${TYPE}' ^
  -d '{"t":"it'\''s ok","n":1}'`,
  "Postman's cmd": raw`curl "${URL}?x=1&y=2" ^
--header "${TYPE}" ^
--data "{^
    \"t\": \"it's ok\",^
    \"n\": 1^
}"`,
  'cmd, doubled quotes': `curl "${URL}?x=1&y=2" -H "${TYPE}" -d "{""t"":""it's ok"",""n"":1}"`,
  'unescaped quotes': `curl "${URL}?x=1&y=2" -H "${TYPE}" -d "{"t": "it's ok", "n": 1}"`,
  'every continuation': raw`curl "${URL}?x=1&y=2" \
  -X POST ^
  -H '${TYPE}'´
  -d "{\"t\":\"it's ok\",\"n\":1}"`,
  'lost line breaks': raw`curl "${URL}?x=1&y=2" \ -X POST ^ -H '${TYPE}' ´ -d "{\"t\":\"it's ok\",\"n\":1}"`,
  'a word processor': `Curl –X POST ‘${URL}?x=1&y=2’ \\\n\n\u00a0—header “Content‑Type:\u00a0application/json”\u200b –sS \\\n –data‑raw ‘{“t”:\u00a0“it's ok”,\n“n”: 1}’`,
  'a word processor, escaped': raw`curl ”${URL}?x=1&y=2” –H“${TYPE}” –-data “{\”t\”: \”it's ok\”, \”n\”: 1}”`,
  'one quote turned': `curl '${URL}?x=1&y=2’ -H "${TYPE}" -d "{\\"t\\":\\"it's ok\\",\\"n\\":1}"`,
};

describe('a pasted command', () => {
  const sent = {
    method: 'POST',
    url: URL,
    query: 'x=1&y=2',
    headers: { 'Content-Type': 'application/json' },
  };
  const request = { ...sent, body: `{"t": "it's ok", "n": 1}` };

  it.each(Object.entries(PASTED))('reads the same from %s', async (_, text) => {
    expect(await actionsOf(text)).toMatchObject([{ request }]);
  });

  it('is read by its own shell among others', async () => {
    const texts = Object.values(PASTED).slice(0, -1);
    expect(await actionsOf(texts.join('\n'))).toMatchObject(texts.map(() => ({ request })));
  });

  it.each(['“ok” – it’s ‘so’ —d', 'a ^\nb `\nc', '$env:X `" x^&y'])(
    'keeps %j within plain quotes',
    async (text) => {
      const [{ request }] = await actionsOf(`curl ${URL} --data-urlencode 't=${text}' -d 'u=a''b'`);
      expect(request.body).toBe(`t=${encodeURIComponent(text)}&u=ab`);
    },
  );

  it.each(['“a ', '"{"a": ', '^ ', '` ', '\\ ', '{a', '\n', ' ', '"$A"', "curl '", '“', '%7B', '$', '@'])(
    'is read or refused at once when it is %j many times',
    async (piece) => {
      const start = performance.now();
      await importText('curl', `curl ${URL}/${piece.repeat(100_000)}`).catch((error) =>
        expect(error.code).toBe('invalid_request'),
      );
      expect(performance.now() - start).toBeLessThan(3000);
    },
  );
});

describe('a variable in the URL', () => {
  it.each([
    ...['{id}', '{{id}}', ':id', '<id>', '<int:id>', '[id]', '${id}', '#{id}', '%7Bid%7D', '\\{id\\}'].map(
      (written) => [written, 'id'],
    ),
    ...['$ID', '${ID}', '$env:ID', '%ID%'].map((written) => [written, 'ID']),
    ['$id', 'id'],
    ['{order id}', 'order_id'],
    ['{注文番号}', '注文番号'],
  ])('%s becomes the argument %s', async (written, name) => {
    expect(await actionsOf(`curl "${URL}/${written}/items"`)).toMatchObject([
      { args: [{ name, type: 'string', required: true }], request: { url: `${URL}/{{args.${name}}}/items` } },
    ]);
  });

  it.each(['x:cancel', '$count', '%E9%80%81', '12:30', '%7B%7Bargs.x%7D%7D', '%7B%22a%22%3A1%7D'])(
    '%s is none',
    async (segment) => {
      expect(await actionsOf(`curl '${URL}/${segment}'`)).toMatchObject([
        { args: [], request: { url: `${URL}/${segment}` } },
      ]);
    },
  );

  it('is an argument in the query too, and a secret where it stands for a key', async () => {
    const [{ request, args }] = await actionsOf(
      `curl "${URL}/bot<token>/{id}.json?a={id}&b=<size>&c=$C&key={key}&query={me}"`,
    );
    expect(request.url).toBe(`${URL}/bot{{secrets.SHOP_EXAMPLE_KEY}}/{{args.id}}.json`);
    expect(request.query).toBe(
      'a={{args.id}}&b={{args.size}}&c={{args.C}}&key={{secrets.SHOP_EXAMPLE_KEY_2}}&query=%7Bme%7D',
    );
    expect(args.map(({ name }) => name)).toEqual(['id', 'size', 'C']);
  });

  it.each([`-H 'X-Shop: {shop}'`, `--json '{"id": "{{id}}"}'`, `-d 'id=<id>'`])(
    'is only noted in %s',
    async (options) => {
      const { notes } = await importText('curl', `curl ${URL} ${options}`);
      expect(notes).toMatchObject([
        { operation: 'command 1', reason: expect.stringContaining('sent as it is') },
      ]);
    },
  );

  it.each(['{{baseUrl}}', '$BASE', 'https://{shop}.example', 'https://<host>:8443'])(
    'needs baseUrl for the host %s',
    async (host) => {
      const command = `curl "${host}/a"`;
      expect((await importText('curl', command)).skipped[0].reason).toContain('baseUrl');
      expect((await actionsOf(command, 'https://api.shop.example'))[0].request.url).toBe(URL);
    },
  );
});

describe('a key that tells one request from another', () => {
  it("is the run's id, and not the sample of a command", async () => {
    const [json, form] = await actionsOf(
      `curl ${URL} -H 'X-Idempotency-Key: a' -H 'PayPal-Request-Id: b' -H 'Original-Request-Id: x' --json '{"idempotency_key":"c","request_id":"d"}'
       curl ${URL} -d idempotencyKey=e`,
    );
    expect(json.request).toMatchObject({
      headers: {
        'X-Idempotency-Key': '{{run.id}}',
        'PayPal-Request-Id': '{{run.id}}',
        'Original-Request-Id': 'x',
      },
      body: '{"idempotency_key": "{{run.id}}", "request_id": "d"}',
    });
    expect(form.request.body).toBe('idempotencyKey={{run.id}}');
  });

  it('is not left to a model by a description', async () => {
    const parameters = [{ name: 'X-Idempotency-Key', in: 'header', required: true }];
    const text = JSON.stringify({ openapi: '3.0.0', paths: { '/a': { post: { parameters } } } });
    const { actions } = await importText('openapi', text, URL);
    expect(actions[0].request.headers).toEqual({ 'X-Idempotency-Key': '{{run.id}}' });
  });
});
