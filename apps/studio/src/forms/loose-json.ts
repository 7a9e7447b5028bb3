import { type Json, parseJson, stringifyJson } from '@wakil/json';

const BARE_NUMBER = /^\s*-?\d/;

/** JSON where the text is JSON, and otherwise the text itself. So is a number that would be rewritten, like `1.10`. */
export function readLoosely(text: string): Json {
  try {
    const value = parseJson(text);
    return BARE_NUMBER.test(text) && stringifyJson(value) !== text.trim() ? text : value;
  } catch {
    return text;
  }
}

/** The text that `readLoosely` reads back as the same value. */
export const showLoosely = (value: Json, indent?: number): string =>
  typeof value === 'string' && value && readLoosely(value) === value ? value : stringifyJson(value, indent);

/** Whether a value is a text only because the object or list that was typed has a mistake. */
export const isMistypedJson = (value: Json | undefined): boolean =>
  typeof value === 'string' &&
  /^\s*(\{(?![{%])|\[\s*([[{"'\d]|$))/.test(value) &&
  readLoosely(value) === value;
