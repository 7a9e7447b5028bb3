import type { Agent } from '@wakil/contracts';
import { isJsonObject, type Json, readNumber, stringifyJson, textOf } from '@wakil/json';
import { isIdName, wordsOf } from '@wakil/placeholders';
import { fold, holdsWhole } from '../values/whole-value';
import { personalWordsIn } from './personal-words';
import { Pseudonyms, withPlainDates } from './pseudonyms';

const MAX_ITEMS = 20;
const MAX_CHARACTERS = 500;
const MAX_NAME_WORDS = 4;
const MAX_STATUS_WORDS = 3;

/** What these fields hold decides a flow's way, and identifies nobody. */
const PLAIN_TEXT = /(^|_)(status|type|kind|currency|unit)$/;
const PERSONAL = /(^|_)(address|street|alamat|住所|age|umur|lat|latitude|lng|lon|longitude)($|_|\d)/;
const SMALL = /^-?\d{1,2}(\.\d{1,2})?$/;
/** As an amount is typed. */
const IN_THOUSANDS = /^\d{1,3}([.,]\d{3})*[.,]\d00$/;
const PLAIN_NUMBER =
  /(^|_)(amount|total|price|quantity|qty|count|stock|fee|limit|page|score|status|jumlah|harga|金額|数量|価格|在庫)$/;

/**
 * Takes personal data out of one conversation. In data, every value is personal unless its field or the builder's own
 * texts show otherwise. In the visitor's words, what was personal in the data is, and whatever looks it.
 */
export class Scrubber {
  private readonly pseudonyms: Pseudonyms;
  private readonly ownTexts: string;
  private readonly said: string;
  /** A visitor's "50000" stays as it is once a run has shown it to be an amount. */
  private readonly plainNumbers = new Set<string>();

  /** `said` is what the visitor wrote. */
  constructor({ name, instructions, greeting, actions = [], flow }: Agent, said: string[] = []) {
    this.said = fold(said.join('\n'));
    const nodes = flow?.nodes.map((node) => ({ ...node, position: undefined }));
    const described = actions.map((action) => [action.name, action.whenToUse, action.args]);
    this.ownTexts = fold(
      stringifyJson([name, instructions, greeting, described, nodes]).replaceAll('\\n', ' '),
    );
    this.pseudonyms = new Pseudonyms((word) => this.isPublic(word));
  }

  /** `field` is the name that the value stands under. */
  data(value: Json, field = ''): Json {
    if (Array.isArray(value)) return value.slice(0, MAX_ITEMS).map((item) => this.data(item, field));
    if (isJsonObject(value))
      return Object.fromEntries(
        Object.entries(value).map(([key, item]) => [this.key(key), this.data(item, key)]),
      );
    if (value === null || typeof value === 'boolean') return value;
    const text = textOf(value).slice(0, MAX_CHARACTERS).toWellFormed();
    const name = wordsOf(field);
    if (PLAIN_NUMBER.test(name) && /^-?[\d.,]+$/.test(text)) {
      this.plainNumbers.add(text.replace(/\D/g, ''));
      return value;
    }
    if (typeof value !== 'string')
      return SMALL.test(text) && !PERSONAL.test(name) && !isIdName(field) ? value : this.number(text);
    if (this.isPublic(text)) return text;
    const wordCount = text.split(' ').length;
    if (PLAIN_TEXT.test(name) && wordCount <= MAX_STATUS_WORDS) return this.words(text);
    if (wordCount <= MAX_NAME_WORDS || PERSONAL.test(name)) return this.pseudonyms.hide(withPlainDates(text));
    // A sentence that the visitor typed must read as it does in their message.
    if (this.said.includes(fold(text))) return this.words(text);
    // Any other is replaced too, but its ordinary words must stay as they are in what the visitor said.
    return new Pseudonyms(() => false).hide(this.words(text));
  }

  /** Marks what looks personal in it. Give every text once before any result is used, since a later one may mark more. */
  words(given: string): string {
    if (this.isPublic(given)) return given;
    const text = withPlainDates(given.normalize('NFKC'));
    const isAmount = (found: string) =>
      IN_THOUSANDS.test(found) || this.plainNumbers.has(found.replace(/[., ]/g, ''));
    for (const found of personalWordsIn(text))
      if (!this.isPublic(found) && !isAmount(found)) this.pseudonyms.hide(found);
    return this.pseudonyms.applyTo(text);
  }

  /** Records may be keyed by an id or an address. */
  private key(key: string): string {
    return /\d{3}|@| /.test(key) ? this.pseudonyms.hide(key) : key;
  }

  private number(text: string): Json {
    return readNumber(this.pseudonyms.hide(text.replace(/e.*/i, '')));
  }

  private isPublic(text: string): boolean {
    const value = fold(text).trim();
    return !value || holdsWhole(this.ownTexts, value);
  }
}
