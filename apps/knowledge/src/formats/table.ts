// Turns a sheet's cells into records, under the names in its header.
import { namesFor } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { Unreadable } from './reading';

export type Row = string[];
export type TableRecord = Record<string, string>;

/** A header is looked for in so many rows that have a cell. */
export const TOP_ROWS = 20;

const widthOf = (row: Row) => row.filter(Boolean).length;

/** Titles and notes above a table have fewer cells than its header, which has about as many as the rows have. */
function headerIn(rows: Row[]): number {
  const top = rows.filter(widthOf).slice(0, TOP_ROWS);
  const widest = Math.max(...top.map(widthOf));
  const isHeader = (row: Row) => widthOf(row) >= Math.max(Math.min(widest, 2), widest - 1, widest * 0.7);
  const first = top.find(isHeader) ?? [];
  // A line such as `Price list, Updated, 2027-01-01` is as wide as a header. A narrower header has a group over columns.
  const named = top.slice(0, top.indexOf(first) + 3).find((row) => widthOf(row) > 1 && namesTitle(row));
  const isBetter =
    named &&
    (isHeader(named) ? widthOf(named) > widthOf(first) : isSubheader(rows[rows.indexOf(named) + 1], named));
  return rows.indexOf(isBetter ? named : first);
}

export const namesTitle = (row: Row): boolean =>
  namesFor(Object.fromEntries(row.map((cell) => [cell, ''])), 'title').length > 0;

/** Whether a row divides a name of the header into several columns, as `Retail` and `Wholesale` do under `Price`. */
function isSubheader(row: Row = [], header: Row): boolean {
  const start = header.findIndex(Boolean);
  const isOwn = (column: number) => !!row[column] && row[column] !== header[column];
  return (
    !isOwn(start) &&
    !namesTitle(header.filter((_, column) => isOwn(column))) &&
    row.every((cell, column) => !isOwn(column) || /^\D{1,30}$/.test(cell)) &&
    row.some((_, column) => column > start && !header[column] && isOwn(column) && isOwn(column - 1))
  );
}

/** One name for each column of a header of two rows. */
function joined(header: Row, subheader: Row): Row {
  let group = '';
  return Array.from({ length: Math.max(header.length, subheader.length) }, (_, column) => {
    const [name = '', part = ''] = [header[column], subheader[column]];
    group = name || (part ? group : '');
    return [...new Set([group, part])].join(' ').trim();
  });
}

const TOTAL = /^((grand |sub ?)?totals?|jumlah( total)?|合計|総計|小計|計):?$/i;

/** Whether a row only gives the units of columns of numbers, such as `kg` or `(Rp)`. */
const isUnits = (row: Row, next: Row = []) =>
  row.includes('') &&
  row.every((cell, column) => !cell || (/^\D{1,10}$/.test(cell) && /^-?\d[\d.,]*$/.test(next[column] ?? '')));

/** A name that comes again is numbered, so that neither column is lost. */
function namesIn(header: Row): string[] {
  const seen = new Map<string, number>();
  return header.map((cell) => {
    const name = cell.replace(/\s+/g, ' ');
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return name && seen.get(name) !== 1 ? `${name} ${seen.get(name) ?? ''}` : name;
  });
}

/** With `isStrict`, a cell past the header's end is refused, since in a CSV it means that a row's cells have shifted. */
export function recordsIn(given: Row[], { isStrict = false } = {}): TableRecord[] {
  const rows = given.map((row) => row.map((cell) => cell.trim()));
  const at = headerIn(rows);
  const header = rows[at] ?? [];
  const subheader = isSubheader(rows[at + 1], header) ? rows[at + 1] : undefined;
  const names = namesIn(subheader ? joined(header, subheader) : header);
  const last = names.findLastIndex(Boolean);
  const headerText = header.join('\n').trim();
  const filled = rows.slice(at + (subheader ? 2 : 1)).filter(widthOf);
  const [first = [], second] = filled;
  const end = filled.at(-1);
  // A lone cell over a repeated header is the next table's title.
  const isRepeat = (row: Row = []) => row[0] === header[0] && row.join('\n').trim() === headerText;
  const titles = new Set(
    filled.filter(
      (row, index) =>
        widthOf(row) === 1 &&
        widthOf(header) > 1 &&
        isRepeat(filled[index + 1]) &&
        !widthOf(rows[rows.indexOf(row) - 1] ?? []),
    ),
  );
  const notes = [
    subheader,
    isUnits(first, second) && first,
    TOTAL.test(end?.find(Boolean) ?? '') && second && end,
  ];
  return rows.flatMap((row, index) => {
    if (notes.includes(row) || titles.has(row)) return [];
    // A printed table repeats its header on each page.
    if (index <= at || !widthOf(row) || isRepeat(row)) return [];
    if (isStrict && row.length > header.length && row.findLastIndex(Boolean) > last)
      throw new Unreadable(because('file.extra_cells', { row: index + 1 }));
    const cells = row.map((cell, column) => [names[column] || `column ${column + 1}`, cell] as const);
    return [Object.fromEntries(cells.filter(([, cell]) => cell))];
  });
}
