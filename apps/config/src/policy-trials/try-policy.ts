import { faultIf, type NewPolicyTrial, type PolicyTrial, Problem, timeOf } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { checkArgs } from '@wakil/placeholders';
import { Facts, judge, type Policy } from '@wakil/rules';

const SAMPLE_ACCOUNT = 'sample';

/** Judges the sample as a run would be judged, for a visitor who has used none of their limits. */
export function tryPolicy(
  policy: Policy,
  { args = {}, context, lookups = {}, now }: NewPolicyTrial,
): PolicyTrial {
  const { values, faults } = checkArgs(policy.args, args);
  const known = policy.lookups.map(({ name }) => name);
  for (const name of new Set([...known, ...Object.keys(lookups)]))
    faults.push(
      ...faultIf(!Object.hasOwn(lookups, name), `lookups.${name}`, because('policy.sample_result_needed')),
      ...faultIf(!known.includes(name), `lookups.${name}`, because('policy.unknown_member', { name, known })),
    );
  if (faults.length) throw Problem.of('invalid_arguments', faults);

  const facts = new Facts(policy, {
    args: values,
    context,
    now: now ? new Date(timeOf('now', now)) : undefined,
  });
  for (const name of known) facts.add(name, lookups[name]);
  const judgement = judge(policy, facts, SAMPLE_ACCOUNT);
  if ('refusal' in judgement) return { verdict: 'refused', ...judgement.refusal, needsApproval: false };
  const { quote, approval } = judgement;
  return { verdict: 'allowed', quote, decision: approval?.decision, needsApproval: !!approval };
}
