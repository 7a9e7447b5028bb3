import type { Action, HttpAction } from '@wakil/contracts';
import { policyOf } from '@wakil/rules';
import { argsOf } from '../draft/action-kinds';
import { useDraft } from '../draft/use-draft';
import type { Field } from '../forms/field';
import { variablesOf } from './variables';

/** A page action's policy is an HTTP action's, less what its editor leaves out. */
export interface PolicyProps {
  action: Field<HttpAction>;
}

/** What each part of an action's policy editor works with. */
export function usePolicy(action: Action) {
  const { agent, samples } = useDraft();
  const sample = samples.at(action.id);
  const args = argsOf(action, agent.value);
  return {
    agent: agent.value,
    args,
    sample,
    variables: variablesOf(agent.value, action, sample.value),
    /** A part that cannot be parsed reads nothing. */
    compile: (part: Action = action) => policyOf(agent.value, part, args),
  };
}
