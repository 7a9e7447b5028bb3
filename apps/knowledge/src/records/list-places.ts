// Every place in a reply at which the records may be.
import { namesFor } from '@wakil/contracts';
import { isJsonObject, type Json } from '@wakil/json';
import { flatRecord } from './flat-record';
import { type InnerList, innerLists, isContent, MAX_GROUPS } from './inner-lists';
import {
  COMPLAINT,
  GROUP_LIST,
  has,
  isDocument,
  isProduct,
  keyedRecords,
  likeness,
  sampleOf,
  SIDE_LIST,
} from './likeness';
import { EACH_ITEM, EACH_MEMBER, isWildcard, type Step } from './steps';
import { asList, textsIn } from './values';

export interface Place {
  steps: Step[];
  items: Json[];
  /** How much its name and its items speak for it. */
  weight: number;
  /** One record that stands alone, which is also how XML writes a list of one. */
  isLone?: boolean;
}

const MAX_DEPTH = 6;
const LIST_NAME = /^(items?|data|results?|records?|entry|entries|rows?|hits|edges|nodes|value|list|docs)$/i;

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

function weightOfName(steps: Step[]): number {
  const names = steps.filter((step) => typeof step === 'string');
  const name = names.at(-1) ?? '';
  if (names.some((one) => SIDE_LIST.test(one)) || GROUP_LIST.test(name)) return 0.5;
  return LIST_NAME.test(name) ? 2 : 1;
}

function textLength(items: Json[]): number {
  const texts = items
    .map(flatRecord)
    .map((item) => (isJsonObject(item) && item[namesFor(item, 'text')[0] ?? '']) ?? null);
  return textsIn(texts).join('').length;
}

/** A list, or the lists inside its items if those are only groups, or both where that is unclear. */
function* placesOfList(items: Json[], steps: Step[], isXml: boolean): Generator<Place, void> {
  const [sample, named] = [sampleOf(items), weightOfName(steps)];
  const ofTexts = named >= 1 && items.some((item) => typeof item === 'string') ? 0.1 : 0;
  const weight = named * Math.max(ofTexts, ...sample.map(likeness));
  const isGroups = GROUP_LIST.test(steps.findLast((step) => typeof step === 'string') ?? '');
  const hasText = !isGroups && sample.some((item) => has(item, 'text'));
  const groups = items.slice(0, MAX_GROUPS);
  const inner = sample.some(isProduct)
    ? []
    : innerLists(groups, isXml).filter((list) => !hasText || isContent(list));
  // An article may have a few questions under it, and a category a line about itself.
  const outweighs = (list: InnerList) =>
    isContent(list) && textLength(list.items.slice(0, MAX_GROUPS)) >= 2 * textLength(groups);
  const isOnlyGroups = inner.length > 0 && (isGroups || weight <= named || inner.some(outweighs));
  if (!isOnlyGroups && (weight || !steps.length)) yield { steps, items, weight };
  const toEach = isWildcard(steps.at(-1) ?? '') ? steps : [...steps, EACH_ITEM];
  for (const list of inner) {
    const own = (isGroups ? Math.max(1, named) : named) * Math.max(...sampleOf(list.items).map(likeness));
    yield { steps: [...toEach, ...list.steps], items: list.items, weight: isOnlyGroups ? own : weight };
  }
}

function* placesInArray(list: Json[], steps: Step[], isXml: boolean): Generator<Place, void> {
  const holdsRecords = (item: Json) => Array.isArray(item) && item.length > 0 && item.every(isJsonObject);
  const first = list.findIndex(holdsRecords);
  if (!list.length) {
    if (weightOfName(steps) > 1 || !steps.length) yield { steps, items: [], weight: 0 };
  } else if (first < 0) yield* placesOfList(list, steps, isXml);
  else if (list.every(Array.isArray))
    yield* placesOfList(list.flatMap(asList), [...steps, EACH_ITEM, EACH_ITEM], isXml);
  // Some APIs send a page as a pair: what there is to say about it, and its records.
  else
    for (const [index, item] of list.entries())
      if (holdsRecords(item)) yield* placesOfList(asList(item), [...steps, index], isXml);
}

export function* placesIn(value: Json, steps: Step[], isXml: boolean): Generator<Place, void> {
  if (Array.isArray(value)) yield* placesInArray(value, steps, isXml);
  if (!isJsonObject(value) || steps.length >= MAX_DEPTH) return;
  const keyed = isXml ? undefined : keyedRecords(value);
  if (keyed) {
    yield* placesOfList(keyed, [...steps, EACH_MEMBER], isXml);
    return;
  }
  const named = weightOfName(steps);
  if ((isXml ? has(value, 'title') || has(value, 'text') : isDocument(value)) && !complains(value)) {
    yield {
      steps,
      items: [value],
      weight: likeness(value) * (isXml ? named : Math.min(1, named)),
      isLone: true,
    };
    if (isXml && named > 1) return;
  }
  for (const [key, member] of Object.entries(value))
    if (!COMPLAINT.test(key)) yield* placesIn(member, [...steps, key], isXml);
}
