import type { Condition } from '@wakil/contracts';
import { isJsonObject, type Json, stringifyJson } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
import type { ReplyHeaders } from '../call';
import { hideCredentials } from '../masking/hide-credentials';
import type { Masker } from '../masking/masker';
import { findBeside, headerNamedBy } from '../paths/beside-the-body';
import { compilePath, memberName } from '../paths/reply-path';
import type { Decoded } from '../replies/decode-reply';
import { COMPARISON_NAMES, COMPARISONS, ownText } from './comparisons';
import { readStatuses } from './statuses';

const SHOWN_CHARACTERS = 200;

/** What a reply did not meet. `index` is the condition's, and is left out for the 2xx that holds by default. */
export interface Shortfall {
  index?: number;
  reason: Reason;
}

/** A comparison that a reply did not pass. */
export interface Unmet {
  /** Of the member that was read. */
  name: string;
  comparison: (typeof COMPARISON_NAMES)[number];
  expected: Json;
  /** The values that did not pass. Undefined stands for a path that found nothing. */
  seen: (Json | undefined)[];
  /** The path found other values too, which passed. */
  partly: boolean;
  describe(masker: Masker): Shortfall;
}

export interface Success {
  /** Says which condition failed and what was seen, or nothing if all hold. */
  statusFault(status: number): Shortfall | undefined;
  /** Whether a condition reads this member. */
  reads(name: string): boolean;
  /** With `needsProof`, a page of text meets no condition on a member, not even that there is none. */
  unmet(decoded: Decoded & { headers?: ReplyHeaders }, needsProof?: boolean): Unmet[];
}

/** A list or an object is not spelled out: it may hold more than the picked fields allow. */
function describe(seen: Json | undefined, name: string, masker: Masker): Reason {
  if (seen === undefined) return because('success.saw_nothing');
  if (Array.isArray(seen)) return because('success.saw_list', { length: seen.length });
  if (isJsonObject(seen)) return because('success.saw_object');
  // Masked before it is cut, or half a credential would get through.
  const text = stringifyJson(hideCredentials(masker.value(seen), name));
  const value =
    text.length > SHOWN_CHARACTERS
      ? `${text.slice(0, SHOWN_CHARACTERS).replace(/\p{Surrogate}$/u, '')}…`
      : text;
  return because('success.saw_value', { value });
}

const DEMANDS = {
  equals: 'success.must_equal',
  differs: 'success.must_differ',
  contains: 'success.must_contain',
  greaterThan: 'success.must_be_greater',
  atLeast: 'success.must_be_at_least',
  lessThan: 'success.must_be_less',
  atMost: 'success.must_be_at_most',
} as const;

const demandOf = (path: string, comparison: Unmet['comparison'], expected: Json, seen: Reason): Reason =>
  comparison === 'exists'
    ? because(expected ? 'success.must_exist' : 'success.must_not_exist', { path, seen })
    : because(DEMANDS[comparison], { path, expected: stringifyJson(expected), seen });

function statusRule(written: Json, index?: number) {
  return { ranges: readStatuses(written) ?? [], index, wanted: [written].flat().map(String) };
}

function valueRules(condition: Condition, index: number) {
  const written = condition.path;
  if (written === undefined) return [];
  const path = compilePath(written);
  return COMPARISON_NAMES.flatMap((name) => {
    const expected = condition[name];
    if (expected === undefined) return [];
    return { path, written, index, comparison: name, expected, test: COMPARISONS[name] };
  });
}

export function compileSuccess(conditions: Condition[]): Success {
  const statuses = conditions.flatMap(({ status }, index) => (status ? statusRule(status, index) : []));
  if (!statuses.length) statuses.push(statusRule('2xx'));
  const values = conditions.flatMap((condition, index) => valueRules(condition, index));
  return {
    statusFault(status) {
      const failed = statuses.find(
        ({ ranges }) => !ranges.some(([from, to]) => status >= from && status <= to),
      );
      return (
        failed && {
          index: failed.index,
          reason: because('success.status', { wanted: failed.wanted, status }),
        }
      );
    },
    reads: (name) => values.some(({ path }) => path.names.has(name)),
    unmet({ reply, format, headers }, needsProof = false) {
      const unmet: Unmet[] = [];
      for (const { path, written, index, comparison, expected, test } of values) {
        const members = path.find(reply);
        const beside = members.length ? undefined : findBeside(written, reply, headers);
        const nodes = beside === undefined ? members : [{ value: beside, location: [written] }];
        const found: (Json | undefined)[] = nodes.length
          ? nodes.map(({ value }) => (format === 'xml' ? ownText(value) : value))
          : [undefined];
        const isUnread =
          needsProof && format === 'text' && reply !== null && !nodes.length && !headerNamedBy(written);
        const seen = found.filter(
          (value) => isUnread || !test(value, expected, format !== 'json' || beside !== undefined),
        );
        if (!seen.length) continue;
        const name = memberName(nodes[found.indexOf(seen[0])]?.location ?? []);
        const said = (masker: Masker) =>
          isUnread ? because('success.saw_text') : describe(seen[0], name, masker);
        const partly = seen.length < found.length;
        unmet.push({
          name,
          comparison,
          expected,
          seen,
          partly,
          describe: (masker) => ({
            index,
            reason: demandOf(written, comparison, expected, said(masker)),
          }),
        });
      }
      return unmet;
    },
  };
}
