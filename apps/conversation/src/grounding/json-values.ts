// Reads the values out of JSON text. It does not parse it, since a long result is stored cut.
import { isIdName, wordsOf } from '@wakil/placeholders';
import { fold } from '../values/whole-value';

/** A string, with what follows it if it is a key; or a number. */
const TOKENS = /"([^"\\]*(?:\\.[^"\\]*)*)("(?:\s*:\s*\{?)?)?|-?\d[\d.eE+-]*/g;
const LONGEST_ID = 200;

/** A number in such a field counts or measures something, so `page: 1` does not vouch for an order 1. */
const MEASURES = /(^|_)(page|pages|size|limit|offset|count|total|quantity|qty|price|amount|score|stock)$/;

const unescaped = (text: string) =>
  text.replace(/\\(u[\da-f]{4}|.)/g, (_, escaped: string) => ('"\\/'.includes(escaped) ? escaped : ' '));

/** The last word before a cut may be half an id. */
const withoutLastWord = (text: string) =>
  text.slice(0, -LONGEST_ID) + text.slice(-LONGEST_ID).replace(/[\w.@/-]+$/, '');

/** Records are often keyed by their ids. A field's name is no id. */
const mayBeId = (key: string, isOfObject: boolean) => isOfObject || /\d|^[A-Z]{4,}$/.test(key);

/** Folded, and a line each. */
export interface JsonValues {
  /** Those in a field such as `id` or `order_number`. */
  ids: string;
  measures: string;
  others: string;
}

const kindOf = (key: string): keyof JsonValues =>
  isIdName(key) ? 'ids' : MEASURES.test(wordsOf(key)) ? 'measures' : 'others';

export function valuesInJson(json: string): JsonValues {
  const found: Record<keyof JsonValues, string[]> = { ids: [], measures: [], others: [] };
  const kinds = new Map<string, keyof JsonValues>();
  let kind: keyof JsonValues = 'others';
  for (const { 0: token, 1: text, 2: end, index } of json.matchAll(TOKENS)) {
    if (text === undefined) {
      if (index + token.length < json.length) found[kind].push(token);
    } else if (end?.includes(':')) {
      const key = unescaped(text);
      kinds.set(key, (kind = kinds.get(key) ?? kindOf(key)));
      if (mayBeId(key, end.includes('{'))) found.others.push(key);
    } else found[kind === 'ids' ? kind : 'others'].push(unescaped(end ? text : withoutLastWord(text)));
  }
  const { ids, measures, others } = found;
  return { ids: fold(ids.join('\n')), measures: fold(measures.join('\n')), others: fold(others.join('\n')) };
}

/** Of JSON that is whole, all its values in one text. */
export const allValuesIn = (json: string): string => Object.values(valuesInJson(`[${json}]`)).join('\n');
