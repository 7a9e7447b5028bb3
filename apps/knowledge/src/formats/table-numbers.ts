import { namesFor } from '@wakil/contracts';
import { splitCurrency } from '../filters/currency';
import type { TableRecord } from './table';

const WITH_POINT = /^-?(0|[1-9]\d{0,2}(,\d{3})+|[1-9]\d*)(\.\d+)?$/;
const WITH_COMMA = /^-?(0|[1-9]\d{0,2}([. \u00a0\u202f]\d{3})+|[1-9]\d*)(,\d+)?$/;
const FULL_WIDTH = /^[０-９][０-９，．,.]*$/;

const RUPIAH = /\b(rp|idr)\b/i;

const fromPoint = (cell: string) => cell.replaceAll(',', '');
const fromComma = (cell: string) => cell.replace(/[.\s]/g, '').replace(',', '.');

/**
 * Writes a column of numbers plainly, so that filters can compare them: `1.500.000,50` becomes `1500000.50`. The whole
 * column decides which mark is the decimal one. Where both would do, as with `1.500`, `prefersComma` or a
 * price in rupiah does. A currency stays where it is.
 */
export function withPlainNumbers(records: TableRecord[], prefersComma: boolean): TableRecord[] {
  const columns = Object.assign({}, ...records.slice(0, 1000)) as TableRecord;
  const codes = [...namesFor(columns, 'id'), ...namesFor(columns, 'title')];
  for (const name of Object.keys(columns).filter((column) => !codes.includes(column))) {
    for (const record of records)
      if (FULL_WIDTH.test(record[name] ?? '')) record[name] = record[name]?.normalize('NFKC') as string;
    // A cell such as "ask us" has no say.
    const amounts = records.map((record) => splitCurrency(record[name] ?? ''));
    const cells = amounts.flatMap(({ digits }) => (/^-?\d[\d.,\s]*$/.test(digits) ? digits : []));
    const isRupiah = RUPIAH.test(name) || amounts.some(({ before, after }) => RUPIAH.test(before + after));
    const [point, comma] = [WITH_POINT, WITH_COMMA].map((form) => cells.every((cell) => form.test(cell)));
    if (!point && !comma) continue;
    const [form, plain] =
      comma && (!point || (isRupiah ? !cells.some((cell) => cell.includes(',')) : prefersComma))
        ? [WITH_COMMA, fromComma]
        : [WITH_POINT, fromPoint];
    for (const [index, { before, digits, after }] of amounts.entries())
      if (form.test(digits)) (records[index] as TableRecord)[name] = before + plain(digits) + after;
  }
  return records;
}
