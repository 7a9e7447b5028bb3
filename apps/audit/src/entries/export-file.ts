import { StreamableFile } from '@nestjs/common';
import type { Entry, ExportQuery } from '@wakil/contracts';
import { stringify } from 'csv-stringify/sync';
import { Readable } from 'node:stream';

const OWN = ['sequence', 'id', 'time', 'type', 'subject'] as const;
const OF_DATA = [
  'agentId',
  'actionId',
  'actionName',
  'status',
  'durationMs',
  'sessionId',
  'actor',
  'startedBy',
  'confirmedBy',
];
/** After `data`, so that a sheet which reads the earlier columns by their place goes on working. */
const OF_OUTCOME = [
  'waitingFor',
  'errorCode',
  'refusedBy',
  'approvedBy',
  'rejectedBy',
  'settledBy',
  'previousStatus',
];
const columns = [...OWN, ...OF_DATA, 'data', ...OF_OUTCOME];
const CSV = { columns, escape_formulas: true, quoted_string: true, record_delimiter: 'windows' } as const;

function rowOf(entry: Entry): unknown[] {
  const ofData = (name: string) => (entry.data as Record<string, unknown>)[name];
  const own = OWN.map((name) => (name === 'time' ? entry.time.toISOString() : entry[name]));
  return [...own, ...OF_DATA.map(ofData), entry.data, ...OF_OUTCOME.map(ofData)];
}

async function* csv(pages: AsyncIterable<Entry[]>): AsyncIterable<string> {
  // Without the byte-order mark, Excel does not read the file as UTF-8.
  yield stringify([], { ...CSV, header: true, bom: true });
  for await (const entries of pages) yield stringify(entries.map(rowOf), CSV);
}

async function* jsonl(pages: AsyncIterable<Entry[]>): AsyncIterable<string> {
  for await (const entries of pages) yield entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
}

const FORMATS = {
  csv: { lines: csv, type: 'text/csv; charset=utf-8' },
  jsonl: { lines: jsonl, type: 'application/jsonl' },
};

export function exportFile(pages: AsyncIterable<Entry[]>, { format = 'jsonl' }: ExportQuery): StreamableFile {
  const { lines, type } = FORMATS[format];
  return new StreamableFile(Readable.from(lines(pages), { objectMode: false }), {
    type,
    disposition: `attachment; filename="wakil-log.${format}"`,
  });
}
