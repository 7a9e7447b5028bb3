import { type Client, type Schemas, unwrap } from '@wakil/client';
import { stringifyJson } from '@wakil/json';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { connect } from '../cli/api';
import { type Options, print } from '../cli/output';

interface LogOptions extends Options {
  agent?: string;
  session?: string;
  type?: string;
  from?: string;
  to?: string;
  limit: number;
  follow?: boolean;
  export?: 'jsonl' | 'csv';
}

type Entry = Schemas['Entry'];

const PAGE = 1000;
const SHOWN = [
  'agentId',
  'actionId',
  'version',
  'waitingFor',
  'errorCode',
  'refusedBy',
  'outcomeUnknown',
  'accepted',
  'previousStatus',
  'durationMs',
  'actor',
  'startedBy',
  'confirmedBy',
  'approvedBy',
  'rejectedBy',
  'settledBy',
];

function show(options: Options, entry: Entry): void {
  const { time, type, subject, data } = entry;
  const facts = SHOWN.filter((name) => name in data).map(
    (name) => `${name}=${stringifyJson(data[name]).replaceAll('"', '')}`,
  );
  print(options, entry, [time, type, subject, ...facts].join('  '));
}

async function latest(api: Client, filter: object, limit: number): Promise<Entry[]> {
  const entries: Entry[] = [];
  let cursor: string | undefined;
  do {
    const query: { cursor?: string; limit: number } = {
      ...filter,
      cursor,
      limit: Math.min(PAGE, limit - entries.length),
    };
    const { items, next } = await unwrap(api.GET('/v1/audit/entries', { params: { query } }));
    entries.push(...items);
    cursor = (next as string | null) ?? undefined;
  } while (cursor && entries.length < limit);
  return entries.sort((a, b) => a.sequence - b.sequence);
}

export async function logs(options: LogOptions): Promise<void> {
  const api = connect(options);
  const { agent: agentId, session: sessionId, type, from, to } = options;
  const filter = { agentId, sessionId, type };
  if (options.export) {
    const query = { ...filter, from, to, format: options.export };
    const body = await unwrap(api.GET('/v1/audit/export', { params: { query }, parseAs: 'stream' }));
    return pipeline(Readable.fromWeb(body as ReadableStream), process.stdout);
  }
  const entries = await latest(api, { ...filter, from, to }, options.limit);
  for (const entry of entries) show(options, entry);
  let cursor = entries.at(-1)?.sequence;
  while (options.follow) {
    const { items, next } = await unwrap(
      api.GET('/v1/audit/events', { params: { query: { ...filter, cursor, limit: PAGE } } }),
    );
    for (const entry of items) show(options, entry);
    cursor = next;
    if (items.length < PAGE) await setTimeout(500);
  }
}
