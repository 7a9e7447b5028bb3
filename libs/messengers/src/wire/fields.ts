// A platform's JSON, read without trusting its shape.
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';

export const objectIn = (value: Json | undefined): JsonObject => (isJsonObject(value) ? value : {});

export const objectsIn = (value: Json | undefined): JsonObject[] =>
  Array.isArray(value) ? value.filter(isJsonObject) : [];

/** Undefined if it is blank. */
export const textIn = (value: Json | undefined): string | undefined =>
  typeof value === 'string' && value.trim() ? value.toWellFormed() : undefined;

export const idIn = (value: Json | undefined): string | undefined =>
  typeof value === 'string' && /^[!-~]{1,256}$/.test(value) ? value : undefined;

const YEAR_3000 = Date.UTC(3000, 0);

/** An event whose time cannot be read counts as sent now. */
export function timeIn(value: Json | undefined, unitMs: number): number {
  const time = typeof value === 'string' || typeof value === 'number' ? Number(value) * unitMs : 0;
  return time > 0 && time < YEAR_3000 ? Math.floor(time) : Date.now();
}
