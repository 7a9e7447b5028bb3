import { because } from '@wakil/phrases';
import { type Cell, cellRef, type CellValue, formatValue, read, type Sheet } from 'hucre';
import { type Contents, type Job, Unreadable } from './reading';
import { recordsIn, type TableRecord } from './table';

/** A percentage, or a code with leading zeros, means something else without its format. An amount does not. */
const CHANGES_MEANING = /%|^0{2,}[0\-\\" ]*$/;
/** A path that picks from a list, and so names no sheet. */
const OF_ROWS = /^\s*\$\s*(\[\s*[*?\d].*)?$/;

function textOf(value: CellValue, cell?: Cell): string {
  if (value === null || cell?.type === 'error') return '';
  if (value instanceof Date) {
    const [day = '', time = ''] = new Date(Math.round(+value / 1000) * 1000)
      .toISOString()
      .slice(0, 19)
      .split('T');
    const clock = time.replace(/:00$/, '');
    // A time of day is stored as one on the calendar's first day.
    return day < '1900-01-02' ? clock : clock === '00:00' ? day : `${day} ${clock}`;
  }
  if (typeof value !== 'number') return String(value);
  const format = cell?.style?.numFmt ?? '';
  // A spreadsheet shows 15 digits, so 0.1 + 0.2 is 0.3 there.
  return CHANGES_MEANING.test(format) ? formatValue(value, format) : String(Number(value.toPrecision(15)));
}

function recordsOf({ name, rows, cells, merges = [], columns, rowDefs }: Sheet): TableRecord[] {
  const texts = rows.map((values, row) =>
    values.map((value, column) => {
      const cell = cells?.get(`${row},${column}`);
      if (cell?.formula && value === null && cell.formulaResult === undefined)
        throw new Unreadable(because('file.formula_unsaved', { cell: `${name}!${cellRef(row, column)}` }));
      return columns?.[column]?.hidden ? '' : textOf(value, cell);
    }),
  );
  // A cell that is merged downwards, such as a category, holds for each of its rows.
  for (const { startRow, endRow, startCol } of merges)
    for (const row of texts.slice(startRow + 1, endRow + 1))
      if (row.some(Boolean)) row[startCol] = texts[startRow]?.[startCol] ?? '';
  return recordsIn(texts.map((row, index) => (rowDefs?.get(index)?.hidden ? [] : row)));
}

/** What the workbook hides is left out. Sheets with the same columns are one list, and others go by their names. */
export async function readSpreadsheet({ body, path = '$' }: Job): Promise<Contents> {
  const { sheets } = await read(body, { readStyles: true });
  const tables = sheets
    .filter(({ hidden, veryHidden }) => !hidden && !veryHidden)
    .map((sheet) => [sheet.name, recordsOf(sheet)] as const)
    .filter(([, records]) => records.length);
  if (!tables.length) throw new Unreadable(because('file.no_rows'));
  const headers = new Set(
    tables.map(([, records]) => [...new Set(records.flatMap(Object.keys))].sort().join()),
  );
  if (!OF_ROWS.test(path)) return { format: 'json', value: Object.fromEntries(tables) };
  if (headers.size > 1)
    throw new Unreadable(because('file.several_sheets', { names: tables.map(([name]) => name) }));
  return { format: 'json', value: tables.flatMap(([, records]) => records) };
}
