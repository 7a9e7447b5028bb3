import { namesFor } from '@wakil/contracts';
import { pathFault } from '@wakil/http-call';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { textsIn } from './values';

/** Where a source's records are. Text has no path. */
export interface Layout {
  format: 'json' | 'xml' | 'text';
  path?: string;
  /** The same place name by name, where one of them has a character that JSONPath cannot spell, such as NUL. */
  names?: string[];
}

const MAX_DEPTH = 6;
const SAMPLE = 20;
const COMPLAINT = /^(errors?|warnings?|faults?)$/i;
const SIDE_LIST = /^(tags?|category|categories|facets?|filters?|links?|images?|included)$/i;
const LIST_NAME = /^(items?|data|results?|records?|entry|entries|rows?|hits|edges|nodes|value|list|docs)$/i;

const step = (name: string) => (/^[A-Za-z_]\w*$/.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`);

const has = (item: JsonObject, part: 'id' | 'title' | 'text') => namesFor(item, part).length > 0;
const isDocument = (item: JsonObject) => has(item, 'title') && has(item, 'text');

/** Whether a reply, or its root element, has something in a member such as `error`. */
export function complains(reply: Json): boolean {
  const reports = (value: Json) =>
    isJsonObject(value) &&
    Object.entries(value).some(
      ([name, member]) =>
        /^(errors?|fault)$/i.test(name) && textsIn(member).some((text) => !/^(0|false|)$/.test(text)),
    );
  return isJsonObject(reply) && [reply, ...Object.values(reply)].some(reports);
}

function likeness(item: Json): number {
  if (!isJsonObject(item)) return typeof item === 'string' ? 0.1 : 0;
  return 1 + Number(has(item, 'id')) + 2 * Number(has(item, 'title')) + 2 * Number(has(item, 'text'));
}

interface Candidate {
  names: string[];
  score: number;
}

function* candidates(value: Json, names: string[], isXml: boolean): Generator<Candidate> {
  const [name = '', depth] = [names.at(-1), names.length];
  const named = LIST_NAME.test(name) ? 2 : SIDE_LIST.test(name) ? 0.5 : 1;
  if (Array.isArray(value)) {
    // Records count for more than their number: a list of tags or categories is often the longer one.
    const best = Math.max(0, ...value.slice(0, SAMPLE).map(likeness));
    const score = value.length ? best * named * (3 + Math.log10(value.length)) : Number(named > 1);
    if (score || !depth) yield { names, score };
  } else if (isJsonObject(value) && depth < MAX_DEPTH) {
    // One record alone, which is also how XML writes a list of one.
    if ((isXml ? has(value, 'title') || has(value, 'text') : isDocument(value)) && !complains(value)) {
      yield { names, score: likeness(value) * (isXml ? named : 1) * 2.5 };
      if (isXml && named > 1) return;
    }
    for (const [key, member] of Object.entries(value))
      if (!COMPLAINT.test(key)) yield* candidates(member, [...names, key], isXml);
  }
}

function feedPath({ rss, feed, 'rdf:RDF': rdf }: JsonObject): string | undefined {
  if (rss !== undefined) return '$.rss.channel.item';
  if (rdf !== undefined) return '$["rdf:RDF"].item';
  return isJsonObject(feed) && ('entry' in feed || feed['@xmlns'] === 'http://www.w3.org/2005/Atom')
    ? '$.feed.entry'
    : undefined;
}

/** The place of what looks most like the list of records. */
export function findList(reply: Json, isXml: boolean): Omit<Layout, 'format'> | undefined {
  const feed = isXml && isJsonObject(reply) ? feedPath(reply) : undefined;
  if (feed) return { path: feed };
  let best: Candidate | undefined;
  for (const candidate of candidates(reply, [], isXml))
    if (!best || candidate.score > best.score) best = candidate;
  if (!best) return undefined;
  const path = `$${best.names.map(step).join('')}`;
  return pathFault(path) ? { path, names: best.names } : { path };
}
