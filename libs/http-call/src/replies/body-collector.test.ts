import { gzipSync } from 'node:zlib';
import { BodyCollector } from './body-collector';

it.each(['identity', 'gzip'])('gives a large body in %s whole, in a buffer of its own', async (encoding) => {
  const plain = Buffer.alloc(9_000_001, Array.from({ length: 1009 }, (_, n) => n).join());
  const sent = encoding === 'gzip' ? gzipSync(plain) : plain;
  const body = await new Promise<Buffer>((resolve, reject) => {
    const collector = new BodyCollector(encoding, 10_000_000, resolve, reject);
    for (let at = 0; at < sent.length; at += 65_000) collector.write(sent.subarray(at, at + 65_000));
    collector.end();
  });
  expect([body.equals(plain), body.buffer.byteLength]).toEqual([true, plain.length]);
});
