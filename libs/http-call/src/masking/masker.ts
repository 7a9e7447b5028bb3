import { ExactNumber, type Json } from '@wakil/json';
import { HIDDEN, replaceSpans } from '@wakil/placeholders';
import { LRUCache } from 'lru-cache';
import { type Reach, reachOf, type Spelling, standsAlone } from './reach';
import { SpellingIndex } from './spelling-index';
import { base64Spellings, embeddedBase64Spellings, escapedSpellings } from './spellings';

/** Up to here, looking for each credential in turn is quicker than building an index. */
const FEW = 16;

/** The longest first, so that a spelling that holds another is hidden whole. */
function spellingsOf(value: string): Spelling[] {
  const reach = reachOf(value);
  const spellings = new Map<string, Reach>();
  for (const text of [...escapedSpellings(value), ...base64Spellings(value)]) spellings.set(text, reach);
  if (value.length >= 6) for (const text of embeddedBase64Spellings(value)) spellings.set(text, 'anywhere');
  return [...spellings].sort(([one], [other]) => other.length - one.length);
}

/** Of stored secrets alone, which the process holds anyway. A password or a token is not kept past its call. */
const lasting = new LRUCache<string, Spelling[]>({ max: 1000, memoMethod: spellingsOf });

function hide(text: string, [spelling, reach]: Spelling): string {
  if (reach === 'whole' ? text !== spelling : !text.includes(spelling)) return text;
  return text.replaceAll(spelling, (found, start: number) =>
    reach !== 'word' || standsAlone(text, start, start + found.length) ? HIDDEN : found,
  );
}

/** A value to hide. A stored secret is marked, so that its spellings are worked out only once. */
export type Credential = string | { stored: string };

/** Hides the credentials of one call wherever the API echoes them. */
export class Masker {
  readonly values: string[];
  private readonly credentials: { value: string; spellings?: Spelling[] }[];
  private index?: SpellingIndex;

  constructor(credentials: Credential[]) {
    const isStored = new Map(
      credentials.map((one) => (typeof one === 'string' ? [one, false] : [one.stored, true])),
    );
    this.values = [...isStored.keys()].filter((value) => value.trim());
    this.credentials = (this.values.length > FEW ? [] : this.values)
      .toSorted((one, other) => other.length - one.length)
      .map((value) => ({ value, spellings: isStored.get(value) ? lasting.memo(value) : undefined }));
  }

  text(text: string): string {
    if (this.values.length > FEW) {
      this.index ??= new SpellingIndex(this.values.flatMap(spellingsOf));
      return replaceSpans(text, this.index.find(text), () => HIDDEN);
    }
    let masked = text;
    for (const credential of this.credentials) {
      // No spelling is shorter than its value, so most replies never need a token spelled out.
      if (masked.length < credential.value.length) continue;
      credential.spellings ??= spellingsOf(credential.value);
      masked = credential.spellings.reduce(hide, masked);
    }
    return masked;
  }

  /** Copies only what it changes. */
  value(value: Json): Json {
    if (!this.values.length || value === null || typeof value === 'boolean') return value;
    if (typeof value === 'string') return this.text(value);
    if (typeof value === 'number' || value instanceof ExactNumber) {
      const digits = value.toString();
      return this.text(digits) === digits ? value : HIDDEN;
    }
    if (Array.isArray(value)) {
      const items = value.map((item) => this.value(item));
      return items.every((item, index) => item === value[index]) ? value : items;
    }
    const names = Object.keys(value);
    const hasEchoedName = names.some((name) => this.text(name) !== name);
    let copy = value;
    for (const name of names) {
      const member = value[name] as Json;
      const masked = this.value(member);
      if (masked === member) continue;
      if (copy === value) copy = { ...value };
      copy[name] = masked;
    }
    return hasEchoedName
      ? Object.fromEntries(names.map((name) => [this.text(name), copy[name] as Json]))
      : copy;
  }
}
