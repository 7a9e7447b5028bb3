import { isJsonObject, type Json } from '@wakil/json';
import { replaceSpans, type Span } from '@wakil/placeholders';
import { narrow } from './recognise';

/** A shorter value would also be found in ordinary text. */
const MIN_LENGTH = 3;
const MAX_VALUES = 20;

export type Hide = (text: string) => string;

/** Finds a value also in other widths and letter case, and digits also where they are typed in groups. */
export function finding(wanted: string[]): (text: string) => (Span & { value: string })[] {
  const values = wanted.filter((value) => value.length >= MIN_LENGTH).slice(0, MAX_VALUES);
  if (!values.length) return () => [];
  values.sort((a, b) => b.length - a.length);
  const spellings = values.map((value) => {
    const plain = narrow(value);
    const digits = /^\d[\d -]{0,40}$/.test(plain) && plain.match(/\d/g);
    return `(${digits ? digits.join('[ -]?') : plain.slice(0, 8000).replace(/[^\w\s\u0080-\uffff]/g, '\\$&')})`;
  });
  const pattern = new RegExp(`\\[hidden-\\d+\\]|(?<![a-z\\d])(?:${spellings.join('|')})(?![a-z\\d])`, 'gi');
  return (text) =>
    Array.from(narrow(text).matchAll(pattern)).flatMap((match) => {
      const value = values.find((_, index) => match[index + 1] !== undefined);
      return value ? { start: match.index, end: match.index + match[0].length, value } : [];
    });
}

/** Puts its stand-in in the place of each value. */
export function hiding(standIns: Map<string, string>): Hide {
  const find = finding([...standIns.keys()]);
  return (text) => replaceSpans(text, find(text), (_, { value }) => standIns.get(value) as string);
}

export function hideIn(value: Json, hide: Hide): Json {
  if (Array.isArray(value)) return value.map((item) => hideIn(item, hide));
  if (!isJsonObject(value)) return typeof value === 'string' ? hide(value) : value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, hideIn(item, hide)]));
}
