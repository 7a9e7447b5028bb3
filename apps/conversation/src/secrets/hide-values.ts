import { narrow } from './recognise';

/** Shorter values would match what is no secret. */
const MIN_LENGTH = 3;
const MAX_VALUES = 20;

export type Hide = (text: string) => string;

/** Finds a value also in other widths and letter case, and digits also where they are typed in groups. */
export function hiding(standIns: Map<string, string>): Hide {
  const values = [...standIns].filter(([value]) => value.length >= MIN_LENGTH).slice(0, MAX_VALUES);
  if (!values.length) return (text) => text;
  values.sort(([a], [b]) => b.length - a.length);
  const spellings = values.map(([value]) => {
    const plain = narrow(value);
    const digits = /^\d[\d -]{0,40}$/.test(plain) && plain.match(/\d/g);
    return `(${digits ? digits.join('[ -]?') : plain.slice(0, 8000).replace(/[^\w\s\u0080-\uffff]/g, '\\$&')})`;
  });
  const pattern = new RegExp(`\\[hidden-\\d+\\]|(?<![a-z\\d])(?:${spellings.join('|')})(?![a-z\\d])`, 'gi');
  return (text) => {
    let [hidden, from] = ['', 0];
    for (const match of narrow(text).matchAll(pattern)) {
      const standIn = values.find((_, index) => match[index + 1] !== undefined)?.[1];
      hidden += text.slice(from, match.index) + (standIn ?? match[0]);
      from = match.index + match[0].length;
    }
    return hidden + text.slice(from);
  };
}
