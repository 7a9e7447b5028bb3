import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import {
  credentialsIn,
  credentialTest,
  HIDDEN,
  isCursorName,
  replaceSpans,
  type ValueTest,
} from '@wakil/placeholders';
import { hideCards } from './hide-cards';
import { Masker } from './masker';

/** A shorter value may well turn up elsewhere by chance. */
const MIN_TRACED = 8;
/** Members that hold the value of whatever their object is: `{"token": {"value": …}}`. */
const HOLDS_THE_VALUE = /^(@?value|#text|@content|key|raw|plain_?text)$/i;
const OF_COMPLAINTS = /error|message|validation|violation/i;
const OF_AN_ADDRESS = ['city', 'state', 'district', 'street', 'lat', 'latitude'];

interface Place {
  name: string;
  outerName: string;
  test: ValueTest | null;
  /** Where `"password": "is too short"` is about a password, and is not one. */
  inComplaint: boolean;
}

function testOf(name: string, object: JsonObject, outer: Place): ValueTest | null {
  if (!HOLDS_THE_VALUE.test(name)) {
    const test = credentialTest(name);
    // In India, an address has a PIN.
    return test && name.toLowerCase() === 'pin' && OF_AN_ADDRESS.some((part) => part in object) ? null : test;
  }
  const label = object.name ?? object['@name'] ?? object['@key'] ?? object.Name ?? object.key;
  if (name === 'key' && 'value' in object) return null;
  return outer.test ?? (typeof label === 'string' && name !== 'key' ? credentialTest(label) : null);
}

/** As in a payment gateway's `{token, redirect_url}`. The link is meant for the visitor, and is no echo. */
const namesItsLink = ({ token, ...others }: JsonObject): boolean =>
  typeof token === 'string' &&
  token.length >= MIN_TRACED &&
  Object.values(others).some(
    (link) => typeof link === 'string' && link.startsWith('https://') && link.endsWith(`/${token}`),
  );

/** Hides credentials that Wakil has never seen, by their names and shapes. It copies only what it changes. */
export class CredentialFinder {
  private readonly found: string[] = [];

  /** `name` is that of the member that holds the value. */
  hide(value: Json, name = ''): Json {
    return this.walk(value, { name, outerName: '', test: credentialTest(name), inComplaint: false });
  }

  /** Hides what was found wherever else it stands. */
  hideEchoes(value: Json, shown: Json[] = []): Json {
    if (!this.found.length) return value;
    const kept = new Set(shown);
    return new Masker(this.found.filter((text) => text.length >= MIN_TRACED && !kept.has(text))).value(value);
  }

  private readonly note = (text: string): string => {
    this.found.push(text);
    return HIDDEN;
  };

  private walk(value: Json, place: Place): Json {
    if (value === null || typeof value === 'boolean') return value;
    if (typeof value === 'string') return this.text(value, place);
    if (Array.isArray(value)) {
      const items = value.map((item) => this.walk(item, place));
      return items.every((item, index) => item === value[index]) ? value : items;
    }
    if (isJsonObject(value)) return this.members(value, place);
    const digits = value.toString();
    if (place.test?.(digits)) return this.note(digits);
    const hidden = hideCards(digits, place.name, place.outerName);
    return hidden === digits ? value : hidden;
  }

  private members(object: JsonObject, outer: Place): JsonObject {
    const inComplaint = outer.inComplaint || OF_COMPLAINTS.test(outer.name);
    let copy = object;
    for (const name of Object.keys(object)) {
      const member = object[name] as Json;
      const isOfLink = name === 'token' && namesItsLink(object);
      const hidden = isOfLink
        ? HIDDEN
        : this.walk(member, {
            name,
            outerName: outer.name,
            test: testOf(name, object, outer),
            inComplaint,
          });
      if (hidden === member) continue;
      if (copy === object) copy = { ...object };
      copy[name] = hidden;
    }
    return copy;
  }

  private text(text: string, { name, outerName, test, inComplaint }: Place): string {
    if (test?.(text) && !(inComplaint && /[^!-~]/.test(text) && !/^(bearer|basic) /i.test(text)))
      return this.note(text);
    const spans = credentialsIn(text);
    const hidden = spans.length && !isCursorName(name) ? replaceSpans(text, spans, this.note) : text;
    return hideCards(hidden, name, outerName);
  }
}

/** The value with `***` for each credential that its name or its shape gives away. */
export function hideCredentials(value: Json, name?: string): Json {
  const finder = new CredentialFinder();
  return finder.hideEchoes(finder.hide(value, name));
}
