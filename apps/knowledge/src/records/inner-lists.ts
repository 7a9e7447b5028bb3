// The lists of records inside the items of another list, as each category of an FAQ has its questions.
import { isJsonObject, type Json } from '@wakil/json';
import {
  COMPLAINT,
  CONNECTION,
  GROUP_LIST,
  hasTitle,
  isDocument,
  isProduct,
  keyedRecords,
  sampleOf,
  SIDE_LIST,
} from './likeness';
import { ANY_DEPTH, EACH_ITEM, EACH_MEMBER, pathOf, type Step } from './steps';
import { asList } from './values';

export interface InnerList {
  /** From one item of the outer list. They end in a wildcard. */
  steps: Step[];
  /** Those of all the outer items together. */
  items: Json[];
}

const MAX_STEPS = 10;
/** So many are looked into. */
export const MAX_GROUPS = 2000;
const CONTENT =
  /^(items?|entries|questions?|faqs?|qas?|articles?|posts|pages|products?|goods|menus?|pertanyaan|produk|質問|商品)$/i;
const SUBGROUPS = /^(children|sub_?(categories|sections|groups|topics))$/i;

/** Whether its name says that it is what its holder is there for, as `questions` does and `branches` does not. */
export function isContent({ steps }: InnerList): boolean {
  const name = steps.filter((step) => typeof step === 'string').findLast((step) => !CONNECTION.test(step));
  return name === undefined || CONTENT.test(name);
}

/** The objects and lists that these values hold, by name. */
function membersOf(holders: Json[]): Map<string, Json[]> {
  const members = new Map<string, Json[]>();
  for (const holder of holders.slice(0, MAX_GROUPS).filter(isJsonObject))
    for (const [name, member] of Object.entries(holder)) {
      if (!Array.isArray(member) && !isJsonObject(member)) continue;
      const all = members.get(name) ?? [];
      members.set(name, all);
      all.push(member);
    }
  return members;
}

function listAmong(values: Json[], steps: Step[], isXml: boolean): InnerList | undefined {
  // XML writes a list of one as the element itself.
  if (values.some(Array.isArray) || (isXml && sampleOf(values).some(isDocument)))
    return { steps: [...steps, EACH_ITEM], items: values.flatMap(asList) };
  const items = isXml ? [] : values.filter(isJsonObject).flatMap((value) => keyedRecords(value) ?? []);
  return items.length ? { steps: [...steps, EACH_MEMBER], items } : undefined;
}

function listsIn(holders: Json[], steps: Step[], isXml: boolean): InnerList[] {
  if (steps.length >= MAX_STEPS) return [];
  return [...membersOf(holders)].flatMap(([name, values]) => {
    if (SIDE_LIST.test(name) || COMPLAINT.test(name)) return [];
    const list = listAmong(values, [...steps, name], isXml);
    if (!list) return listsIn(values, [...steps, name], isXml);
    const sample = sampleOf(list.items).filter(hasTitle);
    const deeper = sample.some(isProduct) ? [] : listsIn(list.items, list.steps, isXml);
    if (deeper.length && (GROUP_LIST.test(name) || SUBGROUPS.test(name))) return deeper;
    // A record's own categories say something about it, but its sections may be its text.
    if (GROUP_LIST.test(name) && !/^sections?$/i.test(name)) return [];
    if (sample.some((item) => isDocument(item) || isProduct(item))) return list;
    return deeper.length ? deeper : sample.length && isContent(list) ? list : [];
  });
}

/** Lists of one name at several depths, as in a tree of categories, are one. */
export function innerLists(groups: Json[], isXml: boolean): InnerList[] {
  const lists = listsIn(groups, [], isXml);
  const [first] = lists.toSorted((one, other) => one.steps.length - other.steps.length);
  if (!first || lists.length === 1) return lists;
  const endsAlike = ({ steps }: InnerList) =>
    pathOf(steps.slice(-first.steps.length)) === pathOf(first.steps);
  const isInTree = ({ steps }: InnerList) =>
    steps
      .slice(0, -first.steps.length)
      .every((step) => typeof step !== 'string' || GROUP_LIST.test(step) || SUBGROUPS.test(step));
  return lists.every((list) => endsAlike(list) && isInTree(list))
    ? [{ steps: [ANY_DEPTH, ...first.steps], items: lists.flatMap(({ items }) => items) }]
    : lists;
}
