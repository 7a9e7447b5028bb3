import type { Vector } from './model-client';
import { directionOf, type Sketch } from './sketch';

/** How far a vector's sum is taken to lie above its forecast at most, in standard deviations. */
const DEVIATIONS = 1.5;

/** A query, prepared for comparing with many sketches. */
export interface Probe {
  direction: Float32Array;
  /** For each byte of a vector's bits and each value that it can have, what it adds to the product with the query. */
  products: Float32Array;
  /** The sum over this many words of bits, times `gain`, forecasts the whole sum to within `margin`. */
  head: number;
  gain: number;
  margin: number;
}

/** Takes the estimates that are above its floor. */
export interface Collector {
  floor: number;
  offer(record: number, estimate: number): void;
}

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

export function probeFor(vector: Vector): Probe {
  const direction = directionOf(vector);
  const head = Math.ceil(direction.length / 32 / 3);
  const squares = (part: Float32Array) => part.reduce((sum, value) => sum + value * value, 0);
  const [inHead, inRest] = [
    squares(direction.subarray(0, head * 32)),
    squares(direction.subarray(head * 32)),
  ];
  const gain = inHead ? 1 + inRest / inHead : 1;
  const margin = inHead ? DEVIATIONS * Math.sqrt(inRest * gain) : Infinity;
  return { direction, products: productsFor(direction), head, gain, margin };
}

/** Over the words `from` up to `to` of the vector whose bits begin at `start`. */
function sumOf(products: Float32Array, bits: Uint32Array, start: number, from: number, to: number): number {
  let sum = 0;
  for (let word = from; word < to; word++) {
    const four = bits[start + word] as number;
    const row = word << 10;
    const low =
      (products[row | (four & 255)] as number) + (products[row | 256 | ((four >> 8) & 255)] as number);
    const high =
      (products[row | 512 | ((four >> 16) & 255)] as number) +
      (products[row | 768 | (four >>> 24)] as number);
    sum += low + high;
  }
  return sum;
}

/** Estimates the cosine of each vector of a sketch. Most are given up after a third of their bits, as out of reach. */
export function estimateAll({ centre, records, steps, bits }: Sketch, probe: Probe, into: Collector): void {
  const { direction, products, head, gain, margin } = probe;
  const words = centre.length >> 5;
  let base = 0;
  for (let place = 0; place < centre.length; place++)
    base += (centre[place] as number) * (direction[place] as number);
  for (let vector = 0; vector < steps.length; vector++) {
    const step = steps[vector] as number;
    const first = sumOf(products, bits, vector * words, 0, head);
    if (base + step * (first * gain + margin) < into.floor) continue;
    const estimate = base + step * (first + sumOf(products, bits, vector * words, head, words));
    if (estimate > into.floor) into.offer(records[vector] as number, estimate);
  }
}
