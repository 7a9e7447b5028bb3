import {
  asRecord,
  isWordingName,
  keepMembers,
  namesFor,
  onlyNameIn,
  type RecordContent,
  type RecordMapping,
  type RecordPart as Part,
  usual,
} from '@wakil/contracts';
import { compilePath } from '@wakil/http-call';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { HIDDEN } from '@wakil/placeholders';
import { type Cleaner, cleanText, isHtml } from './clean-text';
import { flatRecord, wrappedIn } from './flat-record';
import { listFields } from './record-view';
import { richTextOf } from './rich-text';
import { asList, linksIn, mapValues, textsIn } from './values';

export interface Item {
  id?: string;
  content: RecordContent;
}

const isOwnPage = (link: Json) => !isJsonObject(link) || (link['@rel'] ?? 'alternate') === 'alternate';

/** Only web addresses: a hit's link ends up in a page. */
function webAddress(link: string, origin: string | undefined): string[] {
  // Words such as "See the page" would pass for a relative address.
  const isWords = /^[^/?.]*\s[^/?]*$/.test(link.trim());
  const url = link.trim() && !isWords ? URL.parse(link, origin) : null;
  return url && /^https?:$/.test(url.protocol) ? [url.href] : [];
}

// With a credential masked in it, an id tells no records apart and a link leads nowhere.
const unlessMasked = (text: string | undefined) => (text?.includes(HIDDEN) ? undefined : text);

const READERS: Record<Part, (value: Json, origin: string | undefined, clean: Cleaner) => string | undefined> =
  {
    id: (value) => textsIn(value, 1)[0]?.trim(),
    title: (value, _, clean) => textsIn(value).map(clean).join(' ').replace(/\s+/g, ' ').trim(),
    text: (value, _, clean) => textsIn(value).map(clean).filter(Boolean).join('\n\n'),
    url(value, origin) {
      const links = asList(value);
      return linksIn(links.length > 1 ? links.filter(isOwnPage) : links).flatMap((link) =>
        webAddress(link, origin),
      )[0];
    },
  };

/** A copy in which `change` has replaced what it has something for, at any depth. */
function replacing(value: Json, change: (part: Json) => Json | undefined): Json {
  const changed = change(value);
  if (changed !== undefined) return changed;
  if (Array.isArray(value)) return value.map((item) => replacing(item, change));
  return isJsonObject(value) ? mapValues(value, (member) => replacing(member, change)) : value;
}

/** Where else a part may be, for a record that has kept its wrapper. One with a title of its own takes only a text from there. */
function innerOf(item: JsonObject, part: Part): JsonObject {
  const flat = flatRecord(item);
  if (flat !== item && isJsonObject(flat)) return flat;
  return (part === 'text' && wrappedIn(item)?.members) || {};
}

const WORDING = usual(isWordingName);

/** Of an object that was found by its name alone, only the words: `details` may also hold a supplier. */
const wordingIn = (value: Json): Json =>
  Array.isArray(value) ? value.map(wordingIn) : isJsonObject(value) ? keepMembers(value, WORDING) : value;

/** Reads one item of a list: each part by the builder's path, or else by its usual names. `Layout` explains `isDeep`. */
export function itemReader(
  mapping: RecordMapping,
  origin: string | undefined,
): (value: Json, clean?: Cleaner, isDeep?: boolean) => Item {
  const paths = new Map(
    (Object.keys(READERS) as Part[]).map((part) => [
      part,
      mapping[part] ? compilePath(mapping[part]) : undefined,
    ]),
  );
  return (value, clean = cleanText, isDeep = false) => {
    const record = asRecord(value);
    const item = isJsonObject(record) ? record : { text: value };
    const plain = (member: Json) => (isDeep ? replacing(member, richTextOf) : member);
    function withoutMarkup(member: Json): string | undefined {
      const text = typeof member === 'string' ? member : isDeep ? richTextOf(member) : undefined;
      return text && isHtml(text) ? clean(text) : text;
    }
    const used = new Set<unknown>();
    function readByName(part: Part, holder: JsonObject): string | undefined {
      const names = namesFor(holder, part, isDeep);
      for (const name of part === 'title' && !names.length ? onlyNameIn(holder, isDeep) : names) {
        const member = plain(holder[name] ?? null);
        const words = part === 'title' || part === 'text' ? wordingIn(member) : member;
        const text = READERS[part](words, origin, clean);
        if (!text) continue;
        const isWhole = words === member || textsIn(words).length === textsIn(member).length;
        if (isWhole && holder === item) used.add(name);
        return text;
      }
      return undefined;
    }
    function read(part: Part): string | undefined {
      const found = paths.get(part)?.find(value);
      if (!found)
        return readByName(part, item) ?? (isDeep ? readByName(part, innerOf(item, part)) : undefined);
      for (const { location } of found) if (location.length === 1) used.add(String(location[0]));
      return READERS[part](plain(found.map((match) => match.value)), origin, clean) || undefined;
    }
    const [title = '', text, url] = [read('title'), read('text'), unlessMasked(read('url'))];
    // An id stays among the fields, where an SKU or a slug is looked for.
    const others = Object.fromEntries(Object.entries(item).filter(([name]) => !used.has(name)));
    const fields = mapValues(others, (member) => replacing(member, withoutMarkup));
    return {
      id: unlessMasked(read('id')),
      content: { title, text: text ?? listFields(fields), url, fields },
    };
  };
}
