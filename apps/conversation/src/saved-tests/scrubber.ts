import type { Agent } from '@wakil/contracts';
import { isJsonObject, type Json, readNumber, stringifyJson, textOf } from '@wakil/json';
import { isIdName, wordsOf } from '@wakil/placeholders';
import { fold, holdsWhole } from '../values/whole-value';
import { personalWordsIn } from './personal-words';
import { Pseudonyms } from './pseudonyms';

const MAX_ITEMS = 20;
const MAX_CHARACTERS = 500;
const MAX_NAME_WORDS = 4;

/** What these fields hold decides a flow's way, and identifies nobody. */
const PLAIN_TEXT = /(^|_)(status|type|kind|currency|unit|query)$/;
const PLAIN_NUMBER =
  /(^|_)(amount|total|price|quantity|qty|count|stock|fee|limit|page|score|status|jumlah|harga|金額|数量|価格|在庫)$/;

/**
 * Takes personal data out of one conversation. In data, every value is personal unless its field or the builder's own
 * texts show otherwise. In the visitor's words, what was personal in the data is, and whatever looks it.
 */
export class Scrubber {
  private readonly pseudonyms: Pseudonyms;
  private readonly ownTexts: string;
  /** A visitor's "50000" stays as it is once a run has shown it to be an amount. */
  private readonly plainNumbers = new Set<string>();

  constructor({ name, instructions, greeting, actions = [], flow }: Agent) {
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
      return Math.abs(Number(text)) < 100 && !isIdName(field) ? value : this.number(text);
    if (this.isPublic(text)) return text;
    if (PLAIN_TEXT.test(name)) return this.words(text);
    // A sentence is replaced too, but its ordinary words must stay as they are in what the visitor said.
    const isSentence = text.split(' ').length > MAX_NAME_WORDS;
    return isSentence ? new Pseudonyms(() => false).hide(this.words(text)) : this.pseudonyms.hide(text);
  }

  /** Marks what looks personal in it. Give every text once before any result is used, since a later one may mark more. */
  words(text: string): string {
    if (this.isPublic(text)) return text;
    for (const found of personalWordsIn(text.normalize('NFKC')))
      if (!this.isPublic(found) && !this.plainNumbers.has(found.replace(/[., ]/g, '')))
        this.pseudonyms.hide(found);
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
