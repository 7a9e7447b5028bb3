import type { Json } from '@wakil/json';

export type StatusRange = [from: number, to: number];

function readRange(written: Json): StatusRange | undefined {
  if (typeof written !== 'number' && typeof written !== 'string') return undefined;
  const text = String(written)
    .replace(/\s/g, '')
    .replace(/^(\d)xx$/i, '$100-$199');
  const [, from, to = from] = /^([1-5]\d\d)(?:-([1-5]\d\d))?$/.exec(text) ?? [];
  return Number(from) <= Number(to) ? [Number(from), Number(to)] : undefined;
}

/** Reads 200, "2xx", "200-204" or a list of these. Undefined if it is none of them. */
export function readStatuses(written: Json): StatusRange[] | undefined {
  const ranges = (Array.isArray(written) ? written : [written]).map(readRange);
  return ranges.length && ranges.every((range) => range !== undefined) ? ranges : undefined;
}
