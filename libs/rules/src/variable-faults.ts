// What each part of a policy may read.
import { type Arg, contextFieldsOf, type Fault, faultAt } from '@wakil/contracts';
import type { Expression, Path } from '@wakil/expressions';
import { textOf } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
import type { Place, Policy } from './policy';

/** Besides `args`, `context` and the lookups. A card that showed `now` would never read the same twice. */
const VARIABLES: Record<Place, string[]> = {
  rule: ['now'],
  shown: [],
  lookup: [],
  settle: ['now', 'run', 'result', 'httpStatus'],
};

const unknownMember = (holder: string, member: unknown, known: string[]) =>
  member === undefined || known.includes(member as string)
    ? undefined
    : because('policy.unknown_member', { name: `${holder}.${member as string}`, known });

function contextFault({ agent, action }: Policy, field: unknown, place: Place): Reason | undefined {
  if (!action.private) return because('policy.context_needs_private');
  if (typeof field !== 'string') return because('policy.whole_context');
  const isHidden = place === 'shown' && !agent.context?.visible?.includes(field);
  return (
    unknownMember('context', field, contextFieldsOf(agent)) ??
    (isHidden ? because('policy.hidden_context', { name: field }) : undefined)
  );
}

function readFault(policy: Policy, [name = '', member]: Path, place: Place): Reason | undefined {
  if (name === 'context') return contextFault(policy, member, place);
  if (name === 'args') {
    const isSensitive = policy.args.some((arg) => arg.name === member && arg.sensitive);
    if (isSensitive && place === 'shown')
      return because('policy.sensitive_shown', { name: member as string });
    return unknownMember(
      'args',
      member,
      policy.args.map((arg) => arg.name),
    );
  }
  const known = ['args', 'context', ...policy.lookups.map((lookup) => lookup.name), ...VARIABLES[place]];
  if (!known.includes(name as string))
    return because('policy.unknown_variable', { name: String(name), known });
  return name === 'run' ? unknownMember('run', member, ['id']) : undefined;
}

const TYPES: Partial<Record<string, Arg['type']>> = {
  string: 'string',
  number: 'number',
  bigint: 'number',
  boolean: 'boolean',
};

/** A comparison that could never hold, or never be made. */
function literalFault({ args }: Policy, { path, operator, literal }: Expression['comparisons'][number]) {
  const arg = path.length === 2 && path[0] === 'args' ? args.find(({ name }) => name === path[1]) : undefined;
  const type = TYPES[typeof literal];
  if (!arg || !type) return undefined;
  const { name } = arg;
  if (arg.type !== 'enum')
    return arg.type === type ? undefined : because('policy.wrong_literal', { name, type: arg.type });
  const options = (arg.options ?? []).map(textOf);
  const isStranger = ['==', '!='].includes(operator) && !options.includes(String(literal));
  return isStranger ? because('policy.not_an_option', { name, options }) : undefined;
}

/** The first fault of each part. */
export const variableFaults = (policy: Policy): Fault[] =>
  policy.parts.flatMap(({ path, place, compiled }) => {
    const reason = [
      ...compiled.reads.map((read) => readFault(policy, read, place)),
      ...('comparisons' in compiled ? compiled.comparisons.map((one) => literalFault(policy, one)) : []),
    ].find(Boolean);
    return reason ? faultAt(path, reason) : [];
  });
