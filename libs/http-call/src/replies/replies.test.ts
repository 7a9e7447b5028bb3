import { brotliCompressSync, createGzip, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { stringifyJson } from '@wakil/json';
import { useCaller } from '../testing/calling';
import { answer } from '../testing/loopback';

const world = useCaller();
const hex = (digits: string) => Buffer.from(digits, 'hex');
const IN_STOCK_SJIS = hex('8ddd8cc982a082e8');

function receive(body: string | Buffer, type?: string, headers = {}) {
  world.api.handler = answer(body, 200, type ? { 'content-type': type, ...headers } : headers);
  return world.send();
}

it.each([
  [IN_STOCK_SJIS, 'text/plain; charset=Shift_JIS', '在庫あり'],
  ['ééé', 'text/plain; charset="UTF-8"', 'ééé'],
  [hex('80e9'), 'text/plain; charset=windows-1252', '€é'],
  [
    Buffer.concat([
      Buffer.from('<?xml version="1.0" encoding="Shift_JIS"?><a>'),
      IN_STOCK_SJIS,
      Buffer.from('</a>'),
    ]),
    'text/xml',
    { a: '在庫あり' },
  ],
  ['\uFEFF{"a":1}', 'application/json', { a: 1 }],
  [Buffer.from('\uFEFF{"a":"é"}', 'utf16le'), 'application/json', { a: 'é' }],
  ['<?xml version="1.0" encoding="utf-16"?><a>é</a>', 'text/xml', { a: 'é' }],
  ['{"a":1}', 'text/html', { a: 1 }],
  ['\n<?xml version="1.0"?><a>1</a>', undefined, { a: '1' }],
  ['<a>1</a>', 'text/html', { a: '1' }],
  ['<html><p>Down</p></html>', 'text/html', '<html><p>Down</p></html>'],
  ['[INFO] ok', 'text/plain', '[INFO] ok'],
  ['0812', 'text/plain', '0812'],
  ['', 'application/json', null],
  [
    '<a id="07"><b>0812</b><b x="1">&lt;&#x5728;&amp;amp;</b><c><![CDATA[<p>&amp;]]></c></a>',
    'application/rss+xml',
    { a: { '@id': '07', b: ['0812', { '@x': '1', '#text': '<在&amp;' }], c: '<p>&amp;' } },
  ],
  ['<!DOCTYPE a [<!ENTITY x "text">]><a>&x;</a>', 'text/xml', { a: '&x;' }],
])('reads reply %#', async (body, type, result) => {
  const outcome = await receive(body, type);
  expect([outcome.error, outcome.result]).toEqual([undefined, result]);
});

it('keeps every digit of a long number', async () => {
  const json = '{"id":9123456789012345677}';
  expect(stringifyJson((await receive(json, 'application/json')).result)).toBe(json);
});

it.each([
  ['gzip', gzipSync],
  ['br', brotliCompressSync],
  ['deflate', deflateSync],
  ['deflate', deflateRawSync],
])('decompresses %s, and reports it when cut', async (encoding, compress) => {
  const body = compress('{"name":"Kopi Gayo"}');
  const headers = { 'content-encoding': encoding };
  expect((await receive(body, 'application/json', headers)).result).toEqual({ name: 'Kopi Gayo' });
  expect((await receive(body.subarray(0, 9), 'application/json', headers)).error).toMatchObject({
    code: 'unreadable_reply',
    message: `the reply's compression (${encoding}) is broken`,
  });
});

it.each([
  ['{"a":', 'application/json', /not valid JSON/],
  ['<a><b>1</b>', 'text/xml', /not well-formed/],
  [IN_STOCK_SJIS, 'text/plain', /name its charset/],
  ['['.repeat(101) + ']'.repeat(101), 'text/plain', /limit of 100 levels/],
  ['<a>'.repeat(101) + '</a>'.repeat(101), 'text/xml', /limit of 100 levels/],
])('cannot read reply %#', async (body, type, message) => {
  expect((await receive(body, type)).error).toMatchObject({
    code: 'unreadable_reply',
    message: expect.stringMatching(message),
  });
});

it('reads XML that is just within the limit on nesting', async () => {
  expect((await receive('<a>'.repeat(100) + '</a>'.repeat(100))).format).toBe('xml');
});

it.each(['identity', 'gzip'])(
  'stops at the size limit without waiting for the end (%s)',
  async (encoding) => {
    world.api.handler = (_, response) => {
      response.writeHead(200, { 'content-encoding': encoding });
      if (encoding === 'identity') return response.write(Buffer.alloc(100_000));
      const gzip = createGzip();
      gzip.pipe(response);
      gzip.write(Buffer.alloc(100_000), () => gzip.flush());
    };
    expect((await world.send({}, { maxBytes: 50_000 })).error).toMatchObject({
      code: 'reply_too_large',
      message: expect.stringContaining('50000 bytes'),
    });
  },
);
