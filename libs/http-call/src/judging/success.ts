import type { Condition } from '@wakil/contracts';
import { isJsonObject, type Json, stringifyJson } from '@wakil/json';
import { hideCredentials } from '../masking/hide-credentials';
import type { Masker } from '../masking/masker';
import { compilePath, memberName } from '../paths/reply-path';
import type { Decoded } from '../replies/decode-reply';
import { COMPARISON_NAMES, COMPARISONS, ownText } from './comparisons';
import { readStatuses } from './statuses';

const SHOWN_CHARACTERS = 200;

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
  describe(masker: Masker): string;
}

export interface Success {
  /** Says which condition failed and what was seen, or nothing if all hold. */
  statusFault(status: number): string | undefined;
  /** With `needsProof`, a page of text meets no condition on a member, not even that there is none. */
  unmet(decoded: Decoded, needsProof?: boolean): Unmet[];
}

/** A list or an object is not spelled out: it may hold more than the picked fields allow. */
function describe(seen: Json | undefined, name: string, masker: Masker): string {
  if (seen === undefined) return 'missing';
  if (Array.isArray(seen)) return `a list of ${seen.length}`;
  if (isJsonObject(seen)) return 'an object';
  // Masked before it is cut, or half a credential would get through.
  const text = stringifyJson(hideCredentials(masker.value(seen), name));
  return text.length > SHOWN_CHARACTERS
    ? `${text.slice(0, SHOWN_CHARACTERS).replace(/\p{Surrogate}$/u, '')}…`
    : text;
}

function statusRule(written: Json, label: string) {
  return { ranges: readStatuses(written) ?? [], label, wanted: [written].flat().map(String).join(' or ') };
}

function valueRules(condition: Condition, label: string) {
  const written = condition.path;
  if (written === undefined) return [];
  const path = compilePath(written);
  return COMPARISON_NAMES.flatMap((name) => {
    const expected = condition[name];
    if (expected === undefined) return [];
    const [verb, test] = COMPARISONS[name];
    const must =
      name === 'exists' ? `${expected ? '' : 'not '}${verb}` : `${verb} ${stringifyJson(expected)}`;
    return { path, comparison: name, expected, test, demand: `${label}${written} must ${must}` };
  });
}

export function compileSuccess(conditions: Condition[]): Success {
  const label = (index: number) => `success[${index}] failed: `;
  const statuses = conditions.flatMap(({ status }, index) =>
    status ? statusRule(status, label(index)) : [],
  );
  if (!statuses.length) statuses.push(statusRule('2xx', ''));
  const values = conditions.flatMap((condition, index) => valueRules(condition, label(index)));
  return {
    statusFault(status) {
      const failed = statuses.find(
        ({ ranges }) => !ranges.some(([from, to]) => status >= from && status <= to),
      );
      return failed && `${failed.label}the status must be ${failed.wanted}, but it was ${status}`;
    },
    unmet({ reply, format }, needsProof = false) {
      const unmet: Unmet[] = [];
      for (const { path, comparison, expected, test, demand } of values) {
        const nodes = path.find(reply);
        const found: (Json | undefined)[] = nodes.length
          ? nodes.map(({ value }) => (format === 'xml' ? ownText(value) : value))
          : [undefined];
        const isUnread = needsProof && format === 'text' && reply !== null && !nodes.length;
        const seen = found.filter((value) => isUnread || !test(value, expected, format !== 'json'));
        if (!seen.length) continue;
        const name = memberName(nodes[found.indexOf(seen[0])]?.location ?? []);
        const said = (masker: Masker) =>
          isUnread ? 'the reply is neither JSON nor XML' : `it was ${describe(seen[0], name, masker)}`;
        const partly = seen.length < found.length;
        unmet.push({
          name,
          comparison,
          expected,
          seen,
          partly,
          describe: (masker) => `${demand}, but ${said(masker)}`,
        });
      }
      return unmet;
    },
  };
}
