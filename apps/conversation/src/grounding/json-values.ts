// Reads the values out of JSON text. It does not parse it, since a long result is stored cut.
import { isIdName } from '@wakil/placeholders';
import { fold } from './whole-value';

/** A string, with what follows it if it is a key; or a number that is not cut. */
const TOKENS = /"([^"\\]*(?:\\.[^"\\]*)*)("(?::\{?)?)?|(-?\d[\d.e+-]*)(?=[,\]}])/g;

const unescaped = (text: string) =>
  text.replace(/\\(u[\da-f]{4}|.)/g, (_, escaped: string) => ('"\\/'.includes(escaped) ? escaped : ' '));

/** Folded, and a line each. */
export interface JsonValues {
  /** Those in a field such as `id` or `order_number`. */
  ids: string;
  others: string;
}

export function valuesInJson(json: string): JsonValues {
  const [ids, others]: [string[], string[]] = [[], []];
  const areIds = new Map<string, boolean>();
  let key = '';
  for (const [, text, end, number] of json.matchAll(TOKENS)) {
    // The last word of a string that was cut may be half an id.
    const value = number ?? unescaped(end ? (text as string) : (text as string).replace(/(?<!\S)\S*$/, ''));
    if (end?.includes(':')) {
      key = value;
      if (!areIds.has(key)) areIds.set(key, isIdName(key));
      // Records are often keyed by their ids. A field's name is no id.
      if (end.includes('{') || /\d/.test(key)) others.push(key);
    } else (areIds.get(key) ? ids : others).push(value);
  }
  return { ids: fold(ids.join('\n')), others: fold(others.join('\n')) };
}

/** Of JSON that is whole, all its values in one text. */
export function allValuesIn(json: string): string {
  const { ids, others } = valuesInJson(`[${json}]`);
  return `${ids}\n${others}`;
}
