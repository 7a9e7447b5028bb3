import type { FilterValue } from '@wakil/contracts';
import { parseJson, stringifyJson } from '@wakil/json';
import type { Segment } from '../keywords/segment';
import { aligned, bytesOf } from '../storage/typed-bytes';

/** A piece is small enough to be written or read without holding up a request. */
const NUMBERS_A_PIECE = 500_000;
const ITEMS_A_PIECE = 20_000;

const LISTS = ['records', 'lengths', 'starts', 'passages'] as const;

/** The first line of a piece. Numbers follow it as bytes, and all else as JSON. */
type Heading =
  | { of: (typeof LISTS)[number] | 'counts'; from: number; total: number }
  | { of: 'keys' | 'terms' | 'forms' }
  | { of: 'column'; field: string };

const pieceOf = (heading: Heading, body: Uint8Array | string) =>
  Buffer.concat([Buffer.from(`${JSON.stringify(heading)}\n`), Buffer.from(body)]);

/** At least one, so that an empty list is stored too. */
const startsIn = (total: number, size: number) =>
  Array.from({ length: Math.ceil(total / size) || 1 }, (_, place) => place * size);

/** Each number less the one before it, which compresses far better. It wraps around, and so does the sum. */
function differences(numbers: Uint32Array): Uint32Array {
  const steps = numbers.slice();
  for (let place = 1; place < steps.length; place++) (steps[place] as number) -= numbers[place - 1] as number;
  return steps;
}

function sums(steps: Uint32Array): Uint32Array {
  for (let place = 1; place < steps.length; place++) (steps[place] as number) += steps[place - 1] as number;
  return steps;
}

/** The first piece has the keys. */
export function* piecesOfSegment(segment: Segment): Generator<Buffer> {
  yield pieceOf({ of: 'keys' }, bytesOf(segment.keys));
  for (const name of [...LISTS, 'counts'] as const) {
    const total = segment[name].length;
    for (const from of startsIn(total, NUMBERS_A_PIECE)) {
      const numbers = segment[name].subarray(from, from + NUMBERS_A_PIECE);
      yield pieceOf(
        { of: name, from, total },
        numbers instanceof Uint8Array ? numbers : bytesOf(differences(numbers)),
      );
    }
  }
  const lists = { terms: [...segment.terms.keys()], forms: [...segment.forms] };
  for (const name of ['terms', 'forms'] as const)
    for (const from of startsIn(lists[name].length, ITEMS_A_PIECE))
      yield pieceOf({ of: name }, JSON.stringify(lists[name].slice(from, from + ITEMS_A_PIECE)));
  for (const [field, { records, values }] of segment.columns)
    for (const from of startsIn(records.length, ITEMS_A_PIECE)) {
      const some = [records, values].map((list) => list.slice(from, from + ITEMS_A_PIECE));
      yield pieceOf({ of: 'column', field }, stringifyJson(some));
    }
}

export const emptySegment = (): Segment => ({
  keys: new Float64Array(),
  records: new Uint32Array(),
  lengths: new Uint32Array(),
  terms: new Map(),
  forms: new Map(),
  starts: new Uint32Array(),
  passages: new Uint32Array(),
  counts: new Uint8Array(),
  columns: new Map(),
});

/** Pieces are added in the order that they were made. */
export function addPiece(segment: Segment, piece: Buffer): void {
  const end = piece.indexOf('\n');
  const [heading, body] = [JSON.parse(piece.toString('utf8', 0, end)) as Heading, piece.subarray(end + 1)];
  switch (heading.of) {
    case 'keys':
      segment.keys = new Float64Array(aligned(body));
      return;
    case 'terms':
      for (const term of JSON.parse(body.toString()) as string[]) segment.terms.set(term, segment.terms.size);
      return;
    case 'forms':
      for (const [stem, terms] of JSON.parse(body.toString()) as [string, number[]][])
        segment.forms.set(stem, terms);
      return;
    case 'column': {
      const [records, values] = parseJson(body.toString()) as [number[], FilterValue[]];
      const column = segment.columns.get(heading.field) ?? { records: [], values: [] };
      column.records.push(...records);
      column.values.push(...values);
      segment.columns.set(heading.field, column);
      return;
    }
    case 'counts':
      if (!heading.from) segment.counts = new Uint8Array(heading.total);
      segment.counts.set(body, heading.from);
      return;
    default:
      if (!heading.from) segment[heading.of] = new Uint32Array(heading.total);
      segment[heading.of].set(sums(new Uint32Array(aligned(body))), heading.from);
  }
}
