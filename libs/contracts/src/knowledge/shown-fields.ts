import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { isPublicName, isWordingName, namesFor } from './field-names';

/** What a source's definition says about which fields of a record are shown. */
export interface Visibility {
  show?: string[] | null;
  /** The path of the record's id. */
  id?: string | null;
}

/** `$.variants[*].colour` as `variants.colour`. */
export const dottedName = (path: string): string =>
  path
    .trim()
    .replace(/\[\*\]/g, '')
    .replace(/\[(['"])(.*?)\1\]/g, '.$2')
    .replace(/^\$?\[(\d+)\]$/, '$1')
    .replace(/^\$?\.?/, '');

/** A bare row as a record whose fields are named 0, 1, 2 and so on. Anything else stays as it is. */
export const asRecord = (item: Json): Json =>
  Array.isArray(item) && item.length && !item.every(holdsMembers) ? Object.fromEntries(item.entries()) : item;

/** Says of a member: all of it (true), none of it (false), or the parts that another rule keeps. */
export type MemberRule = (name: string, member: Json) => boolean | MemberRule;

function keepIn(value: Json, rule: MemberRule): Json | undefined {
  if (!Array.isArray(value) && !isJsonObject(value)) return undefined;
  const kept = Array.isArray(value)
    ? value.map((item) => keepIn(item, rule)).filter((item) => item !== undefined)
    : keepMembers(value, rule);
  return Object.keys(kept).length ? kept : undefined;
}

export function keepMembers(object: JsonObject, rule: MemberRule): JsonObject {
  return Object.fromEntries(
    Object.entries(object).flatMap(([name, member]) => {
      const verdict = rule(name, member);
      const kept = typeof verdict === 'function' ? keepIn(member, verdict) : verdict ? member : undefined;
      return kept === undefined ? [] : [[name, kept] as const];
    }),
  );
}

const holdsMembers = (value: Json): boolean =>
  Array.isArray(value) ? value.some(holdsMembers) : isJsonObject(value);

/** Keeps the members of a usual name. What they hold must have usual names too: `brand.name`, not `brand.supplier`. */
export const usual =
  (isUsual: (name: string) => boolean): MemberRule =>
  (name, member) =>
    isUsual(name) && (!holdsMembers(member) || usual((inner) => isUsual(inner) || isWordingName(inner)));

/** Keeps the members that a list of dotted names holds. */
export const listed =
  (names: string[]): MemberRule =>
  (name) => {
    if (names.includes(name)) return true;
    const inner = names.flatMap((one) => (one.startsWith(`${name}.`) ? one.slice(name.length + 1) : []));
    return inner.length > 0 && listed(inner);
  };

export const either =
  (one: MemberRule, other: MemberRule): MemberRule =>
  (name, member) => {
    const [first, second] = [one(name, member), other(name, member)];
    if (first === true || second === true) return true;
    return first && second ? either(first, second) : first || second;
  };

/** The rule for the fields of one record. Its id is always shown. */
export function fieldRule({ show, id }: Visibility): (fields: JsonObject) => MemberRule {
  const chosen = show ? listed(show.map(dottedName)) : usual(isPublicName);
  if (id) {
    const rule = either(chosen, listed([dottedName(id)]));
    return () => rule;
  }
  return (fields) => {
    const own = namesFor(fields, 'id').find((name) => fields[name] !== null && fields[name] !== '');
    return either(
      chosen,
      usual((name) => name === own),
    );
  };
}

/** The dotted name of each value in a record's fields. */
export function namesIn(value: Json, name = ''): string[] {
  if (Array.isArray(value) && value.some(isJsonObject)) return value.flatMap((item) => namesIn(item, name));
  if (!isJsonObject(value)) return [name];
  return Object.entries(value).flatMap(([inner, member]) =>
    namesIn(member, name ? `${name}.${inner}` : inner),
  );
}

/** Whether a field of this dotted name would be shown. */
export function showsField(visibility: Visibility, name: string): boolean {
  const field = name.split('.').reduceRight<Json>((inner, step) => ({ [step]: inner }), 1) as JsonObject;
  const fields = { id: 1, ...field };
  return namesIn(keepMembers(fields, fieldRule(visibility)(fields))).includes(name);
}
