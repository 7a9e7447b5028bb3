import { compilePath, pathFault } from '@wakil/http-call';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { GROUP_LIST, has, keyedRecords, sampleOf, shapeOf } from './likeness';
import { type Place, placesIn } from './list-places';
import { EACH_ITEM, EACH_MEMBER, isWildcard, pathOf } from './steps';

/** Where a source's records are. Text has no path. */
export interface Layout {
  format: 'json' | 'xml' | 'text';
  path?: string;
  /** The same place name by name, where one of them has a character that JSONPath cannot spell, such as NUL. */
  names?: string[];
  /** The outer list, if the records are in groups. It is what an API's pages and totals count. */
  groups?: string;
  /** The records are the members of an object, keyed by their ids. */
  isKeyed?: boolean;
  /**
   * Records are read with their keys, wrappers, rich text and column names. A layout that an earlier release remembered
   * lacks this, and its records are read as they were then, so that they keep their ids.
   */
  isDeep?: boolean;
}

export type Location = Pick<Layout, 'path' | 'names' | 'groups' | 'isKeyed'>;

/** A place with this much of the best one's weight is as likely. */
const RIVAL = 0.8;
const MAX_CANDIDATES = 10;

function feedPath({ rss, feed, 'rdf:RDF': rdf }: JsonObject): string | undefined {
  if (rss !== undefined) return '$.rss.channel.item';
  if (rdf !== undefined) return '$["rdf:RDF"].item';
  return isJsonObject(feed) && ('entry' in feed || feed['@xmlns'] === 'http://www.w3.org/2005/Atom')
    ? '$.feed.entry'
    : undefined;
}

/** Records count for more than their number: a list of tags or categories is often the longer one. */
function scoreOf({ items, weight, isLone }: Place): number {
  if (!items.length) return 1;
  const withId = weight * (sampleOf(items).some((item) => has(item, 'id')) ? 1.2 : 1);
  return withId * (isLone ? 2.5 : 3 + Math.log10(items.length));
}

const isInside = (inner: Place, outer: Place) =>
  outer.steps.every((step, index) => inner.steps[index] === step);

function isRival(place: Place, best: Place): boolean {
  // An empty `results` may be the list on a bad day, and what stands beside it only suggestions.
  if (!place.items.length) return best.weight < 6 && !isInside(place, best);
  // One record beside a list of them, as a product beside its reviews, may be only the list's heading.
  if (best.isLone && !place.isLone) return !isInside(place, best) && place.weight >= best.weight / 2;
  if (!best.items.length || place.weight < best.weight * RIVAL) return false;
  if (!place.isLone && !best.isLone) return true;
  return !!place.isLone && !!best.isLone && !isInside(place, best) && !isInside(best, place);
}

/** One place for lists of one shape that differ in one name, as in `{"shipping": […], "returns": […]}`. */
function together(places: Place[]): { place: Place; holder: unknown } | undefined {
  const [{ steps, weight, isLone }, second] = places as [Place, Place];
  const at = steps.findIndex((step, index) => step !== second.steps[index]);
  if (at < 0 || isLone) return undefined;
  const merged = (place: Place) => pathOf(place.steps.toSpliced(at, 1, EACH_MEMBER));
  const kinds = new Set(places.map((place) => merged(place) + shapeOf(sampleOf(place.items)[0] ?? {})));
  const all = steps.with(at, EACH_MEMBER);
  const toEach = at === all.length - 1 || !isWildcard(all.at(-1) ?? '') ? [...all, EACH_ITEM] : all;
  return kinds.size === 1
    ? { place: { steps: toEach, items: [], weight }, holder: steps[at - 1] }
    : undefined;
}

function locationOf({ steps }: Place): Location {
  const path = pathOf(steps);
  if (pathFault(path)) return { path, names: steps.filter((step) => typeof step === 'string') };
  const outer = steps.findIndex(isWildcard);
  if (outer < 0) return { path };
  return outer < steps.length - 1
    ? { path, groups: pathOf(steps.slice(0, outer + 1)) }
    : { path, isKeyed: true };
}

/**
 * Where the records may be: one place if it is plain, and several if the builder must choose.
 * `fits` tells the items in which the builder's own paths find something.
 */
export function findLists(reply: Json, isXml: boolean, fits?: (item: Json) => boolean): Location[] {
  const feed = isXml && isJsonObject(reply) ? feedPath(reply) : undefined;
  if (feed) return [{ path: feed }];
  const found = [...placesIn(reply, [], isXml)]
    .map((place) => ({ ...place, score: scoreOf(place) }))
    .sort((one, other) => other.score - one.score);
  const fitting = fits ? found.filter(({ items }) => items.some(fits)) : [];
  const [best, ...others] = fitting.length ? fitting : found;
  if (!best) return [];
  // The builder is then told which of their paths finds nothing.
  if (fits && !fitting.length) return [locationOf(best)];
  const likely = [best, ...others.filter((place) => isRival(place, best))];
  const all = likely.length > 1 ? together(likely) : undefined;
  // Lists of one shape may also be `published` and `drafts`, so only their holder's name shows them to be groups.
  if (all && typeof all.holder === 'string' && (GROUP_LIST.test(all.holder) || /^faqs?$/i.test(all.holder)))
    return [locationOf(all.place)];
  return [...(all ? [all.place] : []), ...likely].slice(0, MAX_CANDIDATES).map(locationOf);
}

/** A builder's path may name an object of keyed records as it would a list. */
export function locationAt(path: string, reply: Json, fits?: (item: Json) => boolean): Location {
  const [value, other] = /[*?]|\.\./.test(path) ? [] : compilePath(path).all(reply);
  const isKeyed = isJsonObject(value) && other === undefined && !fits?.(value) && keyedRecords(value);
  return isKeyed ? { path: `${path.trim()}.*`, isKeyed: true } : { path };
}
