import { namesFor } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { type Cell, cellRef, type CellValue, formatValue, type Sheet } from 'hucre';
import { type Contents, type Job, Unreadable } from './reading';
import { recordsIn, type TableRecord, TOP_ROWS } from './table';
import { sheetsOf } from './workbook';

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
  // An `.xls` leaves a hole for an empty row.
  const texts = Array.from(rows, (values: CellValue[] | undefined, row) =>
    (values ?? []).map((value, column) => {
      const cell = cells?.get(`${row},${column}`);
      if (cell?.formula && value === null && cell.formulaResult === undefined)
        throw new Unreadable(because('file.formula_unsaved', { cell: `${name}!${cellRef(row, column)}` }));
      return columns?.[column]?.hidden ? '' : textOf(value, cell);
    }),
  );
  // Under a name such as `Link`, a cell that says "See the page" stands for its address.
  const linkColumns = new Set<number>();
  for (const [row, values] of texts.entries())
    for (const [column, text] of values.entries()) {
      const address = linkColumns.has(column) && text && cells?.get(`${row},${column}`)?.hyperlink?.target;
      if (address) values[column] = address;
      else if (row < TOP_ROWS && namesFor({ [text]: '' }, 'url').length) linkColumns.add(column);
    }
  // A cell that is merged downwards, such as a category, holds for each of its rows.
  for (const { startRow, endRow, startCol } of merges)
    for (const row of texts.slice(startRow + 1, endRow + 1))
      if (row.some(Boolean)) row[startCol] = texts[startRow]?.[startCol] ?? '';
  return recordsIn(texts.map((row, index) => (rowDefs?.get(index)?.hidden ? [] : row)));
}

/** What the workbook hides is left out. Sheets with the same columns are one list, and others go by their names. */
export async function readSpreadsheet({ body, path = '$' }: Job): Promise<Contents> {
  const tables = (await sheetsOf(body))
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
  // The sheet's name may be all that tells two rows apart, as with a sheet for each branch.
  const value = tables.flatMap(([sheet, records]) =>
    tables.length > 1 ? records.map((record) => ({ sheet, ...record })) : records,
  );
  return { format: 'json', value };
}
