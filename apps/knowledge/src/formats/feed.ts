// A feed keeps the shape that it has as XML, so that paths and `show` can name any element. The library reads the
// elements whose meaning XML alone does not give: marked-up and encoded texts, and links.
import { parseXml, XmlError } from '@wakil/http-call';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import { parseFeed } from 'feedsmith';
import { asList, textsIn } from '../records/values';
import { type Contents, type Job, Unreadable } from './reading';

const BARE_AMPERSAND = /<!\[CDATA\[[^]*?\]\]>|&(?!#?\w+;)/g;
const END = /<\/(\w+:)?(rss|RDF|feed)\s*>/g;
const ATOM_TEXTS = ['title', 'summary', 'content'] as const;

interface Wording {
  value?: string;
  type?: string;
}

const objectsIn = (value: Json | undefined) => asList(value).filter(isJsonObject);
const attributesOf = (element: Json | undefined): JsonObject =>
  Object.fromEntries(
    Object.entries(isJsonObject(element) ? element : {}).filter(([name]) => name.startsWith('@')),
  );
const hasMarkup = (element: Json | undefined) =>
  isJsonObject(element) && Object.keys(element).some((name) => !/^[@#]/.test(name));

/** The address that an element's relative links start from. */
function baseIn(element: Json | undefined, outer?: string): string | undefined {
  const [own] = textsIn(attributesOf(element)['@xml:base']);
  return (own && URL.parse(own, outer)?.href) ?? outer;
}

/** RFC 4287 has any content in base64 whose type is neither text nor XML. */
function decoded({ value = '', type = 'text' }: Wording): string {
  if (!type.includes('/') || /^text\/|[+/]xml$/i.test(type)) return value;
  const text = Buffer.from(value, 'base64').toString();
  return /[\0\uFFFD]/.test(text) ? '' : text;
}

function mendEntry(entry: JsonObject, read: Partial<Record<(typeof ATOM_TEXTS)[number], Wording>>): void {
  for (const name of ATOM_TEXTS) {
    const wording = read[name];
    if (wording && (hasMarkup(entry[name]) || wording.type?.includes('/')))
      entry[name] = { ...attributesOf(entry[name]), '#text': decoded(wording) };
  }
}

function mendItem(
  item: JsonObject,
  read: { title?: string; description?: string; content?: { encoded?: string } },
) {
  const texts = {
    title: read.title,
    description: read.description,
    'content:encoded': read.content?.encoded,
  };
  for (const [name, text] of Object.entries(texts)) if (text && hasMarkup(item[name])) item[name] = text;
  const [guid = ''] = textsIn(item.guid, 0);
  if (!item.link && /^https?:/.test(guid) && attributesOf(item.guid)['@isPermaLink'] !== 'false')
    item.link = guid;
}

function resolveLinks(item: JsonObject, outer?: string): void {
  const base = baseIn(item, outer);
  if (typeof item.link === 'string' && item.link) item.link = URL.parse(item.link, base)?.href ?? item.link;
  for (const link of objectsIn(item.link)) {
    const href = link['@href'];
    if (typeof href === 'string') link['@href'] = URL.parse(href, baseIn(link, base))?.href ?? href;
  }
}

/** The library leaves out an item in which it finds nothing, so the two lists are paired by those with these parts. */
const hasWording = (item: object) =>
  Object.entries(item).some(
    ([name, value]) =>
      /^(title|summary|description|content(:encoded)?)$/.test(name) &&
      textsIn(value as Json)
        .join('')
        .trim(),
  );

function mendFeed(document: JsonObject, text: string, link?: string): void {
  const [root] = objectsIn(Object.values(document));
  const [channel = root] = objectsIn(root?.channel);
  const items = objectsIn(root?.entry ?? channel?.item ?? root?.item);
  const home = textsIn(root?.entry ? undefined : channel?.link, 0).find((address) => URL.canParse(address));
  const base = baseIn(channel === root ? undefined : channel, baseIn(root, home ?? link));
  const { format, feed } = parseFeed(text);
  const read: object[] = (format === 'atom' ? feed.entries : feed.items) ?? [];
  const worded = read.filter(hasWording);
  const mend = format === 'atom' ? mendEntry : mendItem;
  if (worded.length !== items.filter(hasWording).length)
    throw new Unreadable(because('file.damaged', { kind: 'feed' }));
  let next = 0;
  for (const item of items) {
    mend(item, (hasWording(item) && worded[next++]) || {});
    resolveLinks(item, base);
  }
}

/** What follows a feed's end is a plug-in's or a cache's doing, and so is what comes before its start. */
function repaired(text: string): string {
  const end = [...text.matchAll(END)].at(-1);
  return text
    .slice(text.indexOf('<'), end && end.index + end[0].length)
    .replace(BARE_AMPERSAND, (found) => (found === '&' ? '&amp;' : found));
}

export function readXml(given: string, { kind, link, maxNesting }: Job): Contents {
  const text = kind === 'feed' ? repaired(given) : given.trimStart();
  try {
    const value = parseXml(text, maxNesting);
    if (kind === 'feed' && /<(item|entry)[\s>]/.test(text)) mendFeed(value as JsonObject, text, link);
    return { format: 'xml', value };
  } catch (error) {
    throw error instanceof XmlError
      ? new Unreadable(because('reply.undecodable', { cause: error.reason }))
      : error;
  }
}
