import type { Reason } from '@wakil/phrases';
// The widget imports this library, and must not carry the wordings of all other faults.
import { JSON_FAULTS } from '@wakil/phrases/json';
import { type Json, readNumber, STAND_IN, withExactNumbers } from './json-value';

export const MAX_NESTING = 100;

/** Says what is wrong with a text without quoting it, since it may hold a password. */
export class JsonError extends Error {
  readonly reason: Reason;

  constructor(
    ...[code, params]: ['json.too_deep', { limit: number }] | ['json.syntax', { character?: number }]
  ) {
    super(JSON_FAULTS[code](params as never));
    this.reason = { code, params };
  }
}

// A quote, a bracket, or a part of a number that is long enough, or has an exponent, to outgrow a double.
const LANDMARK = /["[\]{}]|\d(?:[\d.]{15}|[eE])/g;
const LONG_NUMBER = /\d(?:[\d.]{15}|[eE])/;
const IN_A_NUMBER = /[\d.eE+-]/;

function endOfString(text: string, from: number): number {
  for (let quote = text.indexOf('"', from); quote !== -1; quote = text.indexOf('"', quote + 1)) {
    let escapes = 0;
    while (text[quote - escapes - 1] === '\\') escapes++;
    if (escapes % 2 === 0) return quote + 1;
  }
  return text.length;
}

/** Whether the text has too few brackets to nest past the limit, wherever they stand. */
function hasFewBrackets(text: string, limit: number): boolean {
  if (text.length <= limit) return true;
  let count = 0;
  for (const bracket of '[{')
    for (let at = text.indexOf(bracket); at !== -1; at = text.indexOf(bracket, at + 1))
      if (++count > limit) return false;
  return true;
}

/** One pass that refuses deep nesting and puts a stand-in string in place of each long number. */
function withStandIns(text: string, maxNesting: number): string | undefined {
  if (hasFewBrackets(text, maxNesting) && !LONG_NUMBER.test(text)) return undefined;
  let depth = 0;
  let marked = '';
  let copied = 0;
  LANDMARK.lastIndex = 0;
  while (LANDMARK.test(text)) {
    const end = LANDMARK.lastIndex;
    const last = text[end - 1];
    if (last === '"') LANDMARK.lastIndex = endOfString(text, end);
    else if (last === ']' || last === '}') depth--;
    else if (last === '[' || last === '{') {
      if (++depth > maxNesting) throw new JsonError('json.too_deep', { limit: maxNesting });
    } else {
      let [start, stop] = [end, end];
      while (IN_A_NUMBER.test(text.charAt(start - 1))) start--;
      while (IN_A_NUMBER.test(text.charAt(stop))) stop++;
      // Past the whole run, so that no character is looked at twice.
      LANDMARK.lastIndex = stop;
      const number = text.slice(start, stop);
      if (typeof readNumber(number) === 'number') continue;
      marked += `${text.slice(copied, start)}"${STAND_IN}${number}"`;
      copied = stop;
    }
  }
  return copied ? marked + text.slice(copied) : undefined;
}

/** `JSON.parse`, with every digit of a long number kept and a limit on nesting. */
export function parseJson(text: string, maxNesting = MAX_NESTING): Json {
  const marked = withStandIns(text, maxNesting);
  try {
    // The text as it came is always parsed: a stand-in could make a broken number look valid.
    const plain = JSON.parse(text) as Json;
    return marked === undefined ? plain : withExactNumbers(JSON.parse(marked) as Json);
  } catch (error) {
    const position = / at position (\d+)/.exec((error as Error).message)?.[1];
    throw new JsonError('json.syntax', { character: position ? Number(position) + 1 : undefined });
  }
}
