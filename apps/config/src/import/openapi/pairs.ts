import type { JsonObject } from '@wakil/json';
import { because } from '@wakil/phrases';
import { inPair } from '../literals';
import { textOf } from './description';
import { type Kind, type Member, membersOf } from './kind';
import type { RequestBuilder } from './request-builder';
import { noted, sketch } from './to-rule';

const SEPARATORS = new Map([
  ['csv', 'commas'],
  ['form', 'commas'],
  ['ssv', 'spaces'],
  ['spaceDelimited', 'spaces'],
  ['tsv', 'tabs'],
  ['pipes', '"|"'],
  ['pipeDelimited', '"|"'],
]);

const isScalar = ({ type }: Kind) => type !== 'array' && type !== 'object';

/** Outside JSON every value is text, so a string stands for a value of several types. */
export function asText(kind: Kind): Kind {
  if (kind.also && isScalar(kind))
    return { type: 'string', description: kind.description, sensitive: kind.sensitive };
  return kind.items ? { ...kind, items: asText(kind.items) } : kind;
}

/** A value that its caller writes out, in a notation that templates do not have. */
export const written = (kind: Kind, how: string): Kind => ({
  type: 'string',
  description: noted(kind, `${how}: ${sketch(kind, 1000)}`),
  sensitive: kind.sensitive,
});

/** What separates a list's items within one value. Undefined if each has a pair of its own. */
export function separatorOf({ collectionFormat, style = 'form', explode }: JsonObject): string | undefined {
  if (collectionFormat) return SEPARATORS.get(textOf(collectionFormat));
  return (explode ?? style === 'form') ? undefined : SEPARATORS.get(textOf(style));
}

/** The pairs of a query or a form for one value. `how` has its `style`, `explode` or `collectionFormat`. */
export function pairsOf(
  name: string,
  member: Member,
  how: JsonObject,
  place: string,
  builder: RequestBuilder,
): string[] {
  let kind = asText(member.kind);
  const isDeep = how.style === 'deepObject';
  const separator = separatorOf(how);
  if (how.content) {
    if (kind.type !== 'object') kind = written(kind, 'As JSON text');
  } else if (kind.type === 'array' && isDeep) {
    if (kind.items && isScalar(kind.items)) return pairsOf(`${name}[]`, member, {}, place, builder);
    builder.leaveOut(name, member, because('import_note.bracketed_list'));
    return [];
  } else if (separator && !isScalar(kind)) {
    kind = written(kind, `${kind.items ? 'Items' : 'Names and values in turn'}, separated by ${separator}`);
  } else if (kind.type === 'object' && (isDeep || place === 'query' || how.explode)) {
    if (!kind.members) builder.leaveOut(name, member, because('import_note.any_members'));
    return membersOf(kind).flatMap(([inner, { kind: innerKind, required }]) => {
      const part = { kind: innerKind, required: required && member.required };
      return pairsOf(isDeep ? `${name}[${inner}]` : inner, part, how, place, builder);
    });
  }
  const value = builder.value(name, place, { ...member, kind });
  return value ? [`${inPair(name)}=${value}`] : [];
}
