import { type FilterValue, MAX_FILTER_CHARS } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';

const MAX_DEPTH = 3;

/** One field of a segment's records, as pairs: `records[n]` has the value `values[n]`. */
export interface Column {
  records: number[];
  values: FilterValue[];
}

export type Columns = Map<string, Column>;

function addValue(columns: Columns, record: number, field: string, value: Json, depth: number): void {
  if (isJsonObject(value)) {
    if (depth === MAX_DEPTH) return;
    // An XML element that has attributes goes by its text.
    for (const [name, member] of Object.entries(value))
      addValue(columns, record, name === '#text' ? field : `${field}.${name}`, member, depth + 1);
    return;
  }
  let column = columns.get(field);
  if (!column) columns.set(field, (column = { records: [], values: [] }));
  if (Array.isArray(value)) for (const item of value) addValue(columns, record, field, item, depth);
  else if (value !== null && (typeof value !== 'string' || value.length <= MAX_FILTER_CHARS)) {
    column.records.push(record);
    column.values.push(value);
  }
}

export function addFields(columns: Columns, record: number, fields: JsonObject): void {
  for (const [field, value] of Object.entries(fields)) addValue(columns, record, field, value, 1);
}
