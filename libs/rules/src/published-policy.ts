import type { Action, Agent, Arg } from '@wakil/contracts';
import { hasPolicy, hasPolicySettings, type Policy, policyOf } from './policy';
import { variableFaults } from './variable-faults';

/** The policy by which a published action runs, if it has one. */
export function publishedPolicy(agent: Agent, action: Action, args: Arg[]): Policy | undefined {
  if (!hasPolicy(action)) return undefined;
  const policy = policyOf(agent, action, args);
  // Release 0.1.0 published any title, and showed it as it was written.
  const isOldTitle = !hasPolicySettings(action) && policy.faults.length + variableFaults(policy).length > 0;
  return isOldTitle ? undefined : policy;
}
