import type { Vector } from './model-client';

/** A longer vector is sketched by its start, and scored whole. */
const SKETCHED_DIMENSIONS = 768;

/**
 * Some vectors at one bit a dimension, from which a cosine can be estimated. A bit tells whether the vector lies
 * above their centre, since many models put all their vectors close together.
 */
export interface Sketch {
  centre: Float32Array;
  /** For each vector, its record's key. They rise. */
  records: Float64Array;
  /** For each vector, how far from the centre a bit stands for. */
  steps: Float32Array;
  bits: Uint32Array;
}

/** The sketched part of the vector at length 1, padded to a multiple of 32 dimensions. */
export function directionOf(vector: Vector): Float32Array {
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
  const direction = new Float32Array(Math.ceil(Math.min(vector.length, SKETCHED_DIMENSIONS) / 32) * 32);
  for (let place = 0; place < direction.length; place++) direction[place] = (vector[place] ?? 0) / length;
  return direction;
}

export function sketchOf(vectors: { record: number; direction: Float32Array }[]): Sketch {
  const size = vectors[0]?.direction.length ?? 0;
  const centre = new Float32Array(size);
  for (const { direction } of vectors)
    for (let place = 0; place < size; place++)
      (centre[place] as number) += (direction[place] as number) / vectors.length;
  const bits = new Uint32Array((vectors.length * size) / 32);
  const steps = Float32Array.from(vectors, ({ direction }, vector) => {
    let [squares, distances] = [0, 0];
    for (let place = 0; place < size; place++) {
      const offset = (direction[place] as number) - (centre[place] as number);
      (bits[(vector * size + place) >> 5] as number) |= +(offset > 0) << (place & 31);
      squares += offset * offset;
      distances += Math.abs(offset);
    }
    // With this step, the estimate for a query that equals the offset is exact.
    return distances && squares / distances;
  });
  return { centre, records: Float64Array.from(vectors, ({ record }) => record), steps, bits };
}

export function withoutRecords({ centre, records, steps, bits }: Sketch, gone: Set<number>): Sketch {
  const isKept = (vector: number) => !gone.has(records[vector] as number);
  return {
    centre,
    records: records.filter((_, vector) => isKept(vector)),
    steps: steps.filter((_, vector) => isKept(vector)),
    bits: bits.filter((_, word) => isKept(Math.floor((word * 32) / centre.length))),
  };
}
