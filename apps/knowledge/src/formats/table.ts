// Turns a sheet's cells into records, under the names in its header.
import { because } from '@wakil/phrases';
import { Unreadable } from './reading';

export type Row = string[];
export type TableRecord = Record<string, string>;

/** A header is looked for in so many rows that have a cell. */
const TOP_ROWS = 20;

const widthOf = (row: Row) => row.filter(Boolean).length;

/** Titles and notes above a table have fewer cells than its header, which has about as many as the rows have. */
function headerIn(rows: Row[]): number {
  const top = rows.filter(widthOf).slice(0, TOP_ROWS);
  const widest = Math.max(...top.map(widthOf));
  const isHeader = (row: Row) => widthOf(row) >= Math.max(Math.min(widest, 2), widest - 1, widest * 0.7);
  return rows.indexOf(top.find(isHeader) ?? []);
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
  const names = namesIn(header);
  const last = names.findLastIndex(Boolean);
  const headerText = header.join('\n').trim();
  const filled = rows.slice(at + 1).filter(widthOf);
  const [first = [], second] = filled;
  const end = filled.at(-1);
  const notes = [isUnits(first, second) && first, TOTAL.test(end?.find(Boolean) ?? '') && second && end];
  return rows.flatMap((row, index) => {
    if (notes.includes(row)) return [];
    // A printed table repeats its header on each page.
    if (index <= at || !widthOf(row) || (row[0] === header[0] && row.join('\n').trim() === headerText))
      return [];
    if (isStrict && row.length > header.length && row.findLastIndex(Boolean) > last)
      throw new Unreadable(because('file.extra_cells', { row: index + 1 }));
    const cells = row.map((cell, column) => [names[column] || `column ${column + 1}`, cell] as const);
    return [Object.fromEntries(cells.filter(([, cell]) => cell))];
  });
}
