// What a draft's rules would have made of one logged run.
import type { Checks, Gap, ReplayedRun, SharedWithDraft } from '@wakil/contracts';
import { type Budget, ExpressionError, type Path, valueAt } from '@wakil/expressions';
import { type JsonObject, stringifyJson } from '@wakil/json';
import { HIDDEN } from '@wakil/placeholders';
import { Facts, type Policy, refusalByRules } from '@wakil/rules';

/** An evaluation cannot be interrupted, so one of a replay gets only what is left of a run's 500,000 steps. */
const WITHHELD_STEPS = 400_000;

export type Verdict = Pick<ReplayedRun, 'verdict' | 'message' | 'decision' | 'gap'>;

/** What the log has of one moment at which the rules would have been checked. */
export interface Moment extends Checks {
  args: JsonObject;
}

/** Whether the value, a part of it, or something that holds it is masked. */
function isMasked(variables: object, path: Path): boolean {
  const isInsideMask = path.some((_, length) => valueAt(variables, path.slice(0, length)) === HIDDEN);
  return isInsideMask || stringifyJson(valueAt(variables, path) ?? null).includes(HIDDEN);
}

function gapAt(path: Path, policy: Policy, moment: Moment, shared?: SharedWithDraft): Gap | undefined {
  const [variable, member] = path.map(String) as [string, string?];
  const name = member === undefined ? variable : `${variable}.${member}`;
  if (variable === 'now') return undefined;
  if (variable === 'context')
    return valueAt(moment, path.slice(0, 2)) === undefined
      ? { reason: 'context_not_logged', name }
      : undefined;
  if (variable === 'args') {
    const read = policy.args.filter((arg) => arg.name === (member ?? arg.name));
    if (read.some((arg) => !shared?.args.includes(arg.name))) return { reason: 'new_argument', name };
    return isMasked(moment, path) ? { reason: 'masked_value', name } : undefined;
  }
  const loggedName = valueAt(shared?.lookups, [variable]) as string | undefined;
  if (!loggedName) return { reason: 'lookup_changed', name: variable };
  const record = moment.lookups?.[loggedName];
  if (!record || record.error) return { reason: 'lookup_not_answered', name: variable };
  return isMasked({ [variable]: record.result }, path) ? { reason: 'masked_value', name } : undefined;
}

function isUsedUp(budget: Budget): boolean {
  try {
    budget.spend(0);
    return false;
  } catch (error) {
    if (error instanceof ExpressionError) return true;
    throw error;
  }
}

/** Undefined if every rule holds. `versions` are newest first. */
export function replayMoment(
  policy: Policy,
  moment: Moment,
  versions: SharedWithDraft[],
): Verdict | undefined {
  const now = new Date(moment.now);
  // A run is checked under the version that is live, whichever it began on.
  const shared = versions.find(({ publishedAt }) => new Date(publishedAt) <= now) ?? versions.at(-1);
  for (const path of policy.rules.flatMap(({ require }) => require.reads)) {
    const gap = gapAt(path, policy, moment, shared);
    if (gap) return { verdict: 'cannot_tell', gap };
  }
  const facts = new Facts(policy, { args: moment.args, context: moment.context, now });
  for (const [name, loggedName] of Object.entries(shared?.lookups ?? {}))
    facts.add(name, moment.lookups?.[loggedName]?.result);
  facts.budget.spend(WITHHELD_STEPS);
  const refusal = refusalByRules(policy, facts);
  if (isUsedUp(facts.budget)) return { verdict: 'cannot_tell', gap: { reason: 'too_costly' } };
  return refusal && { verdict: 'refused', ...refusal };
}
