import type { Fault } from '@wakil/client';
import { phrases } from '../language/language';
import { wordFault } from '../language/wording';

/** What an input needs of a field. */
export type Leaf<Value> = { value: Value | undefined; set(value: Value | undefined): void } & (
  | { path?: string; error?: undefined }
  // A fault's link finds the input by its path, so one that can show a fault must give it.
  | { path: string | undefined; error?: string }
);

/** One place in a form's value, with the server's faults for it. Its path is spelled as the server spells it. */
export interface Field<Value> {
  value: Value;
  path: string;
  /** Its own, and those of everything inside it. */
  faults: Fault[];
  /** The same as one text. */
  error?: string;
  /** Its own alone, for a field whose parts have inputs. */
  ownError?: string;
  set(value: Value): void;
  /** What was typed here under choices that no longer hold, by the choice. It lasts as long as the form. */
  setAside(): Map<string, Value>;
  /** The same field, with further faults. */
  withFaults(more: Fault[]): Field<Value>;
  at<Key extends keyof NonNullable<Value>>(
    key: Key,
  ): Field<NonNullable<Value>[Key] | Extract<Value, undefined>>;
}

export type Write = (change: (old: unknown) => unknown, path: string) => void;

export const isWithin = (path: string, outer: string): boolean =>
  !outer || path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);

export const textOf = (faults: Fault[]) =>
  [...new Set(faults.map(wordFault))].join(phrases.settingNames.betweenFaults) || undefined;

function withPart(whole: unknown, key: string | number, part: unknown): unknown {
  if (typeof key === 'number') return (whole as unknown[]).with(key, part);
  const members = Object.entries({ ...(whole as object), [key]: part });
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}

const partOf = (whole: unknown, key: string | number) =>
  (whole as Record<string, unknown> | undefined)?.[key];

/** Where a field is in its form. */
interface Place {
  path: string;
  /** Like the path, but an item of a list keeps it when others come and go. */
  key: string;
  setAside: Map<string, Map<string, unknown>>;
}

function placeIn({ path, key, setAside }: Place, step: string | number, part: unknown): Place {
  if (typeof step === 'string')
    return { path: path ? `${path}.${step}` : step, key: `${key}.${step}`, setAside };
  const { id, name } = (part ?? {}) as { id?: string; name?: string };
  return { path: `${path}[${step}]`, key: `${key}[${id ?? name ?? step}]`, setAside };
}

export function fieldOf<Value>(value: Value, write: Write, all: Fault[], place: Place): Field<Value> {
  const { path, key, setAside } = place;
  const faults = all.filter((fault) => isWithin(fault.path, path));
  const at = (step: string | number) =>
    fieldOf(
      partOf(value, step),
      (change, changed) => write((whole) => withPart(whole, step, change(partOf(whole, step))), changed),
      faults,
      placeIn(place, step, partOf(value, step)),
    );
  return {
    value,
    path,
    faults,
    error: textOf(faults),
    ownError: textOf(faults.filter((fault) => fault.path === path)),
    set: (next) => write(() => next, path),
    setAside() {
      if (!setAside.has(key)) setAside.set(key, new Map());
      return setAside.get(key) as Map<string, Value>;
    },
    withFaults: (more) => fieldOf(value, write, [...faults, ...more], place),
    at: at as Field<Value>['at'],
  };
}

export type ListField<Item> = Field<Item[]> | Field<Item[] | undefined>;

/** A field for each item of a list, and a way to take it out. A list that is left empty is left out. */
export function itemsOf<Item>(list: ListField<Item>): (Field<Item> & { remove: () => void })[] {
  const field = list as Field<Item[] | undefined>;
  return (field.value ?? []).map((_, index, items) => ({
    ...(field.at(index) as Field<Item>),
    remove: () => field.set(items.length > 1 ? items.toSpliced(index, 1) : undefined),
  }));
}

export const append = <Item>(list: Leaf<Item[]>, ...items: Item[]) =>
  list.set([...(list.value ?? []), ...items]);

/** The faults that a request has under `from`, with the paths that they have under `to` in the form. */
export const movedFaults = (faults: Fault[], from: string, to: string): Fault[] =>
  faults
    .filter(({ path }) => isWithin(path, from))
    .map((fault) => ({ ...fault, path: (to + fault.path.slice(from.length)).replace(/^\./, '') }));
