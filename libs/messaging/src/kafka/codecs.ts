import kafkajs from 'kafkajs';

// Java's snappy stream: this name and two versions, then blocks that each follow their length.
const SNAPPY_STREAM = Buffer.from('\x82SNAPPY\0', 'latin1');
const SNAPPY_HEADER_BYTES = 16;

function* snappyBlocks(data: Buffer): Generator<Buffer> {
  if (!data.subarray(0, SNAPPY_STREAM.length).equals(SNAPPY_STREAM)) yield data;
  else
    for (let at = SNAPPY_HEADER_BYTES; at < data.length; at += 4 + data.readUInt32BE(at))
      yield data.subarray(at + 4, at + 4 + data.readUInt32BE(at));
}

// Each library is loaded by the first batch that needs it.
const readLz4 = async (data: Buffer) => (await import('lz4-napi')).decompressFrame(data);

const readZstd = async (data: Buffer) => Buffer.from((await import('fzstd')).decompress(data));

async function readSnappy(data: Buffer): Promise<Buffer> {
  const { uncompress } = await import('snappy');
  const blocks = Array.from(snappyBlocks(data), (block) => uncompress(block) as Promise<Buffer>);
  return Buffer.concat(await Promise.all(blocks));
}

/** A broker with a `compression.type` compresses what Wakil sends plain, and kafkajs itself reads only gzip. */
export function registerCodecs(): void {
  const { LZ4, Snappy, ZSTD } = kafkajs.CompressionTypes;
  Object.assign(kafkajs.CompressionCodecs, {
    [LZ4]: () => ({ decompress: readLz4 }),
    [Snappy]: () => ({ decompress: readSnappy }),
    [ZSTD]: () => ({ decompress: readZstd }),
  });
}
