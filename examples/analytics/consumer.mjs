// Prints an action's totals, as a line of JSON, each time one of its runs ends. The
// topic, headers and fields are those of docs/asyncapi.json.
//
//   KAFKA_BROKERS=localhost:9092 node examples/analytics/consumer.mjs
import * as zstd from 'fzstd';
import kafkajs from 'kafkajs';
import * as lz4 from 'lz4-napi';
import { randomUUID } from 'node:crypto';
import * as snappy from 'snappy';

const { CompressionCodecs, CompressionTypes, Kafka, logLevel } = kafkajs;

// A broker with a `compression.type` compresses the events, and kafkajs itself reads only gzip.
CompressionCodecs[CompressionTypes.LZ4] = () => ({ decompress: lz4.decompressFrame });
CompressionCodecs[CompressionTypes.ZSTD] = () => ({
  decompress: (data) => Buffer.from(zstd.decompress(data)),
});
CompressionCodecs[CompressionTypes.Snappy] = () => ({
  // The broker writes a header of 16 bytes, then blocks that each follow their length.
  decompress(data) {
    const blocks = [];
    for (let at = 16; at < data.length; at += 4 + data.readUInt32BE(at))
      blocks.push(snappy.uncompressSync(data.subarray(at + 4, at + 4 + data.readUInt32BE(at))));
    return Buffer.concat(blocks);
  },
});

const ENDINGS = ['completed', 'error', 'timeout', 'cancelled'].map((status) => `wakil.run.${status}`);

const brokers = (process.env.KAFKA_BROKERS ?? 'localhost:9092').split(',');
// The totals live in memory, so each start reads the topic anew. With a database, keep one group id, and make
// ce_id a unique key there.
const consumer = new Kafka({ brokers, logLevel: logLevel.NOTHING }).consumer({
  groupId: `analytics-${randomUUID()}`,
});
const seen = new Set();
const totals = new Map();

await consumer.connect();
await consumer.subscribe({ topics: ['wakil.runs.v1'], fromBeginning: true });
await consumer.run({
  async eachMessage({ message: { headers, value } }) {
    const id = String(headers.ce_id);
    // An event can come twice.
    if (!ENDINGS.includes(String(headers.ce_type)) || seen.has(id)) return;
    seen.add(id);
    const { agentId, actionId, status, durationMs } = JSON.parse(value);
    const name = `${agentId}/${actionId}`;
    const total = totals.get(name) ?? { agentId, actionId, runs: 0, errors: 0, durationMs: 0 };
    totals.set(name, total);
    total.runs++;
    total.durationMs += durationMs;
    if (status === 'error' || status === 'timeout') total.errors++;
    console.log(JSON.stringify(total));
  },
});
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => consumer.disconnect());
