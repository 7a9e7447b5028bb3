import { Pace } from '../records/pace';
import type { Vector } from './model-client';
import { directionOf, type Sketch } from './sketch';

/** For each byte of a vector's bits and each value that it can have, what it adds to the product with the query. */
function productsFor(query: Float32Array): Float32Array {
  const products = new Float32Array(query.length * 32);
  for (let byte = 0; byte < query.length / 8; byte++) {
    const [eight, row] = [query.subarray(byte * 8, byte * 8 + 8), products.subarray(byte * 256)];
    row[0] = -eight.reduce((sum, value) => sum + value, 0);
    for (let value = 1; value < 256; value++) {
      const bit = 31 - Math.clz32(value);
      row[value] = (row[value - (1 << bit)] as number) + 2 * (eight[bit] as number);
    }
  }
  return products;
}

/** The records with the highest estimates so far. It is cut down only now and then. */
class Best {
  estimates = new Map<number, number>();
  floor = -Infinity;

  constructor(
    private readonly count: number,
    private readonly mayBeHit: (record: number) => boolean,
  ) {}

  offer(record: number, estimate: number): void {
    if (!this.mayBeHit(record) || estimate <= (this.estimates.get(record) ?? -Infinity)) return;
    if (this.estimates.set(record, estimate).size >= 2 * this.count) this.cut();
  }

  cut(): void {
    const kept = [...this.estimates].sort(([, one], [, other]) => other - one).slice(0, this.count);
    this.estimates = new Map(kept);
    this.floor = kept[this.count - 1]?.[1] ?? -Infinity;
  }
}

function scan(
  { centre, records, steps, bits }: Sketch,
  query: Float32Array,
  products: Float32Array,
  best: Best,
) {
  let base = 0;
  for (let place = 0; place < centre.length; place++)
    base += (centre[place] as number) * (query[place] as number);
  for (let vector = 0, word = 0; vector < steps.length; vector++) {
    let sum = 0;
    // Four bytes at a turn, which takes a third less time than one.
    for (let row = 0; row < products.length; row += 1024) {
      const four = bits[word++] as number;
      const low =
        (products[row | (four & 255)] as number) + (products[row | 256 | ((four >> 8) & 255)] as number);
      const high =
        (products[row | 512 | ((four >> 16) & 255)] as number) +
        (products[row | 768 | (four >>> 24)] as number);
      sum += low + high;
    }
    const estimate = base + sum * (steps[vector] as number);
    if (estimate > best.floor) best.offer(records[vector] as number, estimate);
  }
}

/** The `count` records that seem nearest to the query. Every vector is compared, so no filter can hide one. */
export async function nearestRecords(
  sketches: Sketch[],
  vector: Vector,
  mayBeHit: (record: number) => boolean,
  count: number,
): Promise<number[]> {
  const query = directionOf(vector);
  const [products, best, pace] = [productsFor(query), new Best(count, mayBeHit), new Pace()];
  for (const sketch of sketches) {
    scan(sketch, query, products, best);
    if (pace.due) await pace.rest();
  }
  best.cut();
  return [...best.estimates.keys()];
}
