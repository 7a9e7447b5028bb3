import type { AgentCall } from '@wakil/agent-calls';
import type { Arg, ValueRule } from '@wakil/contracts';
import { argsSchema } from '@wakil/placeholders';
import type { Tool } from '../prompts/prompt';

/** An action's id starts with a lower-case letter, so none can have one of these names. */
export const LOG_OUT: Tool = {
  name: 'Logout',
  description: 'Log the visitor out. Use it only when they ask to.',
  schema: argsSchema([]),
};

export const CALL_PERSON: Tool = {
  name: 'CallPerson',
  description:
    'Hand the chat to a member of staff. Use it when the visitor asks for a person, or needs help that no other tool gives.',
  schema: argsSchema([]),
};

/** A stand-in is a string, whatever the value behind it must be. */
function takingStandIns<Rule extends ValueRule & Partial<Arg>>(rule: Rule, isInside = false): Rule {
  const { name, required, description, items, properties } = rule;
  const isSensitive = isInside || !!rule.sensitive;
  if (isSensitive && (rule.type === 'string' || rule.type === 'number'))
    return { name, required, description, default: rule.default, type: 'string' } as Rule;
  const inner = properties?.map((member) => takingStandIns(member, isSensitive));
  return { ...rule, items: items && takingStandIns(items, isSensitive), properties: inner };
}

const describe = ({ action }: AgentCall, args: Arg[]): Tool => ({
  name: action.id,
  description: [action.name, action.whenToUse].filter(Boolean).join(': '),
  schema: argsSchema(args),
});

// A version never changes, so each of its actions is described once.
const described = { plain: new WeakMap<AgentCall, Tool>(), withStandIns: new WeakMap<AgentCall, Tool>() };

export function toolOf(target: AgentCall, hasStandIns: boolean): Tool {
  const { args } = target.call;
  const known = hasStandIns ? described.withStandIns : described.plain;
  const tool =
    known.get(target) ?? describe(target, hasStandIns ? args.map((arg) => takingStandIns(arg)) : args);
  known.set(target, tool);
  return tool;
}
