import type { Vector } from './model-client';

// pgvector's binary form: the length, two unused bytes, and the numbers. Reading them from text took most of an insert.
const HEADING = 4;

export function packVector(vector: Vector): Buffer {
  const bytes = Buffer.alloc(HEADING + vector.length * 4);
  bytes.writeUInt16BE(vector.length);
  vector.forEach((value, place) => bytes.writeFloatBE(value, HEADING + place * 4));
  return bytes;
}

export const unpackVector = (bytes: Buffer): Vector =>
  Array.from({ length: bytes.readUInt16BE() }, (_, place) => bytes.readFloatBE(HEADING + place * 4));
