import { because } from '@wakil/phrases';
import Papa from 'papaparse';
import { type Contents, type Job, Unreadable } from './reading';
import { recordsIn, type Row } from './table';
import { withPlainNumbers } from './table-numbers';

const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 200;

/** How many rows have the same number of cells as the first row that has several. */
function evennessOf(text: string, delimiter: string): number {
  const { data } = Papa.parse<Row>(text, { delimiter, preview: SAMPLE_ROWS, skipEmptyLines: 'greedy' });
  const widths = data.map(({ length }) => length).filter((width) => width > 1);
  return Math.max(0, ...widths.slice(0, 5).map((first) => widths.filter((width) => width === first).length));
}

/** The library's own guess goes by the first lines, which may be a title. */
export function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => evennessOf(text, delimiter));
  const best = Math.max(...scores);
  return best > 1 ? (DELIMITERS[scores.indexOf(best)] as string) : ',';
}

export function readCsv(given: string, { language }: Job): Contents {
  // Excel reads a first line such as `sep=;`.
  const [line = '', named] = /^"?sep=(.)"?\n/i.exec(given) ?? [];
  const text = given.slice(line.length);
  const delimiter = named ?? delimiterOf(text);
  const { data, errors } = Papa.parse<Row>(text, { delimiter, newline: '\n' });
  const [broken] = errors.filter(({ type }) => type === 'Quotes');
  if (broken) throw new Unreadable(because('file.bad_quote', { row: (broken.row ?? 0) + 1 }));
  // `="0812"` is how a CSV keeps Excel from dropping a zero.
  const rows = data.map((row) => row.map((cell) => cell.replace(/^="(.*)"$/, '$1')));
  const records = recordsIn(rows, { isStrict: true });
  if (!records.length && !data.flat().some(Boolean)) throw new Unreadable(because('file.no_rows'));
  return { format: 'json', value: withPlainNumbers(records, delimiter === ';' || language === 'id') };
}
