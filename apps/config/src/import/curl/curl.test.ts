import { importText } from '../testing/importing';

const curl = (text: string, baseUrl?: string) => importText('curl', text, baseUrl);
const URL = 'https://api.shop.example/a';
const JSON_TYPE = `-H 'Content-Type: application/json'`;

describe('a copied command', () => {
  const body = { t: `it's "é" 50%a \\ 送料!`, n: 1 };
  it.each(
    Object.entries({
      'Chrome, bash': String.raw`curl '${URL}?f\[a\]=1' \
  -H 'content-type: application/json' \
  -H 'sec-ch-ua: "Chromium";v="130"' \
  --data-raw $'{"t":"it\'s \\"é\\" 50%a \\\\ 送料\u0021","n":1}'`,
      'Chrome, cmd': String.raw`curl ^"${URL}?f^\^[a^\^]=1^" ^
  -H ^"content-type: application/json^" ^
  --data-raw ^"^{^\^"t^\^":^\^"it's ^\^\^\^"^é^\^\^\^" 50^%^a ^\^\^\^\ ^送^料^!^\^",^
^\^"n^\^":1^}^"`.replaceAll('\n', '\r\n'),
      'Firefox, POSIX': String.raw`curl '${URL}?f[a]=1' --globoff --compressed -X POST -H 'User-Agent: Mozilla/5.0' -H 'content-type: application/json' -H 'TE: trailers' --data-raw $'{"t":"it\'s \\"\xe9\\" 50%a \\\\ \u9001\u6599\041","n":1}'`,
      'Firefox, Windows': String.raw`curl.exe "${URL}?f[a]=1" -X POST -H "content-type: application/json" --data-raw "{""t"":""it's \\""é\\"" 50"%"a \\\\ 送料!"",""n"":1}"`,
      Safari: String.raw`curl '${URL}?f[a]=1' \
-XPOST \
-H 'content-type: application/json' \
-H 'Content-Length: 40' \
--data-binary $'{"t":"it\'s \\"\xc3\xa9\\" 50%a \\\\ 送料!","n":1}'`,
      'a manual': `\uFEFF# Don't forget\n$ curl -sS "${URL}?f[a]=1" -H content-type:application/json -d '${JSON.stringify(body).replace("'", `'\\''`)}' | jq .`,
    }),
  )('reads the same from %s', async (_, text) => {
    const { actions, skipped } = await curl(text);
    expect(skipped).toEqual([]);
    const { body: sent, ...request } = actions[0].request;
    expect(request).toEqual({
      method: 'POST',
      url: URL,
      query: 'f[a]=1',
      headers: { 'content-type': 'application/json' },
    });
    expect(JSON.parse(sent)).toEqual(body);
  });

  it.each([' ;\n', ' &\r\n', ' && ', '\n\n'])('may follow another after %j', async (between) => {
    const { actions } = await curl([`curl ${URL}?x=1&y=2`, `curl -G ${URL} -d z=3`].join(between));
    expect(actions.map(({ request }) => request.query)).toEqual(['x=1&y=2', 'z=3']);
    expect(actions[0].id).not.toBe(actions[1].id);
  });

  it('goes to baseUrl', async () => {
    const { actions } = await curl(
      'curl http://localhost:8000/v1/a; curl localhost/b',
      'https://x.example/v1',
    );
    expect(actions.map(({ request }) => request.url)).toEqual([
      'https://x.example/v1/a',
      'https://x.example/v1/b',
    ]);
  });
});

const MARKER = 'MARKER0123456789abcdef';

it.each([
  `${URL} -H 'X-Shop-Key: ${MARKER}'`,
  `${URL} -H 'X-Who: Bearer ${MARKER}'`,
  `${URL} -H 'Cookie: a=${MARKER}' -H 'Referer: ${URL}?token=${MARKER}'`,
  `${URL} --oauth2-bearer ${MARKER}`,
  `https://ann:${MARKER}@api.shop.example/a`,
  `'${URL}?key=${MARKER}'`,
  `'${URL}?X-Amz-Signature=${MARKER}'`,
  `'${URL}?next=%2Fb%3Faccess_token%3D${MARKER}'`,
  `'${URL};jsessionid=${MARKER}'`,
  `${URL}/${MARKER} -d 'other=x${MARKER}'; curl ${URL} -b 'sid=${MARKER}'`,
  `${URL}/sk_live_${MARKER}`,
  `${URL} -d 'user[password]=${MARKER}'`,
  `${URL} ${JSON_TYPE} -d '{"a":[{"clientSecret":"${MARKER}"}],"auth":{"v":"${MARKER}2"}}'`,
  `${URL} ${JSON_TYPE} -d '[{"name":"password","value":"${MARKER}"}]'`,
  String.raw`${URL} ${JSON_TYPE} -d '{"variables":"{\"token\":\"${MARKER}\"}"}'`,
  `${URL} -H 'Content-Type: text/xml' -d '<a token="${MARKER}"><w:Password t="x">${MARKER}2</w:Password></a>'`,
  `${URL} -H 'Content-Type: text/plain' -d 'password=${MARKER}'`,
  `${URL} -H "Authorization: Bearer $${MARKER}"`,
])('makes a secret of the credential in curl %s', async (command) => {
  const reply = await curl(`curl ${command}`);
  expect(reply.skipped).toEqual([]);
  expect(reply.secrets).not.toEqual([]);
  expect(JSON.stringify(reply)).not.toMatch(/marker/i);
});

it('gives different credentials different secrets, and leaves a page token alone', async () => {
  const { actions } = await curl(
    ['a', 'b', 'a'].map((key) => `curl '${URL}?token=${key}&pageToken=p'`).join('\n'),
  );
  expect(actions.map(({ request }) => request.query)).toEqual(
    ['', '_2', ''].map((end) => `token={{secrets.SHOP_EXAMPLE_TOKEN${end}}}&pageToken=p`),
  );
});

it.each([
  [`${URL} -d @${MARKER}`, 'from a file'],
  [`${URL} -F a=@${MARKER}`, 'multipart'],
  [`${URL} --digest -u a:${MARKER}`, '--digest'],
  [`${URL} -I`, 'method'],
  [`${URL} -X DELETE -d password=${MARKER}`, 'has no body'],
  [`${URL} ${JSON_TYPE} -d '{"password": ${MARKER}}'`, 'not valid JSON'],
  [`${URL} -d '{"password": "${MARKER}"}'`, 'Content-Type'],
  [`${URL} -d "id=$ID"`, 'shell variable'],
  [`${URL} -d "id=$env:ID"`, 'shell variable'],
  [`${URL} -d "id=%ID%"`, 'shell variable'],
  [`http://api.shop.example/a?token=${MARKER}`, 'baseUrl'],
])('explains why it skips curl %s', async (command, reason) => {
  const reply = await curl(`curl ${command}`);
  expect(reply.skipped).toMatchObject([{ operation: 'command 1', reason: expect.stringContaining(reason) }]);
  expect(JSON.stringify(reply)).not.toContain(MARKER);
});

it.each([
  [`curl '${URL}`, 'never closed'],
  [`curl ${URL}\n -d a=1`, 'line of their own'],
  ['wget x', 'no operation or curl command'],
  ['curl x\n'.repeat(1001), 'more than 1000'],
])('refuses a broken text (%#)', (text, message) => expect(curl(text)).rejects.toThrow(message));
