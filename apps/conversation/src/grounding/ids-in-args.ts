import type { Arg, ValueRule } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject, textOf } from '@wakil/json';
import { isBlank, isIdName } from '@wakil/placeholders';

export interface PassedId {
  /** As in `flights[0].flight_number`. */
  path: string;
  name: string;
  value: string;
  isNumber: boolean;
}

type Rule = (ValueRule & Partial<Arg>) | undefined;

interface Place {
  path: string;
  name: string;
  /** What the builder has said of this argument, or of the nearest one around it. */
  grounded?: boolean;
}

function idsAt(rule: Rule, value: Json, place: Place): PassedId[] {
  if (Array.isArray(value))
    return value.flatMap((item, index) =>
      idsAt(rule?.items, item, { ...place, path: `${place.path}[${index}]` }),
    );
  if (isJsonObject(value)) return idsInMembers(rule?.properties ?? [], value, place);
  // An option or a default is the builder's own, and anything else in its place is refused by the argument's rule.
  if (value === null || typeof value === 'boolean' || rule?.type === 'enum') return [];
  // A blank that the argument cannot take is left out of the request.
  if (rule?.type && rule.type !== 'string' && isBlank(value)) return [];
  const text = textOf(value);
  const isGrounded = place.grounded ?? isIdName(place.name);
  if (!isGrounded || !text.trim() || text === textOf(rule?.default ?? '')) return [];
  return [{ ...place, value: text, isNumber: typeof value !== 'string' || rule?.type === 'number' }];
}

/** Where an object's members are not declared, their names still tell. */
function idsInMembers(declared: Arg[], members: JsonObject, { path, grounded }: Place): PassedId[] {
  return Object.entries(members).flatMap(([name, value]) => {
    const arg = declared.find((one) => one.name === name);
    if (declared.length && !arg) return [];
    return idsAt(arg, value, {
      path: path ? `${path}.${name}` : name,
      name,
      grounded: arg?.grounded ?? grounded,
    });
  });
}

/** The values in these arguments that must be grounded, at any depth. */
export const idsInArgs = (declared: Arg[], args: JsonObject): PassedId[] =>
  declared.length ? idsInMembers(declared, args, { path: '', name: '' }) : [];
