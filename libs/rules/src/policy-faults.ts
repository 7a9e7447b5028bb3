// What keeps an action's policy from being published.
import {
  type Action,
  type Arg,
  asksFirst,
  type Fault,
  faultAt,
  faultIf,
  MAX_LOOKUPS,
  sendsWrite,
  sessionActionIds,
  under,
} from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { CompiledRead, Policy } from './policy';
import { variableFaults } from './variable-faults';

/** Wakil's variables, and the words of CEL and Liquid. */
export const RESERVED = (
  'args context now run result httpStatus settle cel google optional int uint double string bool bytes list map type ' +
  'null_type true false null in as break const continue else for function if import let loop package namespace return ' +
  'var void while nil empty blank and or not contains forloop size constructor'
).split(' ');

/** The arguments of another action, or undefined if that one has faults of its own. */
type ArgsOf = (action: Action) => Arg[] | undefined;

export const onlyReads = (action: Action) =>
  action.type !== 'page' &&
  !sendsWrite(action) &&
  !asksFirst(action) &&
  !(action.lookups ?? action.limits ?? action.approval);

function readFaults(
  { agent, action }: Policy,
  { actionId: id, args }: CompiledRead,
  argsOf: ArgsOf,
): Fault[] {
  const target = agent.actions?.find((other) => other.id === id);
  if (!target) return [faultAt('action', because('policy.no_such_action', { id }))];
  if (!onlyReads(target) || sessionActionIds(agent).includes(id))
    return [faultAt('action', because('policy.not_a_read', { id }))];
  const declared = argsOf(target);
  const known = declared?.map(({ name }) => name);
  return [
    ...faultIf(target.private && !action.private, 'action', because('policy.read_is_private', { id })),
    ...Object.keys(args).flatMap((name) =>
      faultIf(
        known && !known.includes(name),
        `args.${name}`,
        because('args.unknown', { names: known ?? [] }),
      ),
    ),
    ...(declared ?? []).flatMap(({ name, required, default: usual }) =>
      faultIf(
        required && usual === undefined && !Object.hasOwn(args, name),
        'args',
        because('policy.missing_argument', { id, name }),
      ),
    ),
  ];
}

function needsItself({ name, after }: CompiledRead, lookups: CompiledRead[]): boolean {
  const needed = new Set(after);
  for (const other of needed)
    lookups.find((lookup) => lookup.name === other)?.after.forEach((next) => needed.add(next));
  return needed.has(name);
}

function lookupFaults(policy: Policy, argsOf: ArgsOf): Fault[] {
  const { lookups } = policy;
  if (lookups.length > MAX_LOOKUPS)
    return [faultAt('lookups', because('policy.too_many_lookups', { max: MAX_LOOKUPS }))];
  return lookups.flatMap((lookup) =>
    under(`lookups.${lookup.name}`, [
      ...faultIf(
        !/^[A-Za-z]\w{0,63}$/.test(lookup.name) || RESERVED.includes(lookup.name),
        '',
        because('policy.bad_lookup_name'),
      ),
      ...faultIf(needsItself(lookup, lookups), 'args', because('policy.lookup_circle')),
      ...readFaults(policy, lookup, argsOf),
    ]),
  );
}

const limitFaults = ({ action }: Policy): Fault[] =>
  (action.limits ?? []).flatMap(({ count, sum, atMost, by }, index) => [
    ...faultIf(
      (sum === undefined) !== (atMost === undefined) || !(count ?? sum),
      `limits[${index}]`,
      because('policy.limit_kind'),
    ),
    ...faultIf(!by && !action.private, `limits[${index}]`, because('policy.limit_needs_account')),
  ]);

function idFaults({ action: { rules = [], limits = [] } }: Policy): Fault[] {
  const ids = [...rules, ...limits].map(({ id }) => id);
  const pathAt = (index: number) =>
    index < rules.length ? `rules[${index}]` : `limits[${index - rules.length}]`;
  return ids.flatMap((id, index) =>
    faultIf(id && ids.indexOf(id) < index, `${pathAt(index)}.id`, because('policy.same_id')),
  );
}

function settleFaults(policy: Policy, argsOf: ArgsOf): Fault[] {
  const { action, settle } = policy;
  if (!settle) return [];
  if (!sendsWrite(action)) return [faultAt('settle', because('policy.settle_needs_write'))];
  const unread = (['args', 'completed', 'failed'] as const).filter((name) => action.settle?.[name]);
  return under(
    'settle',
    settle.read
      ? [
          ...readFaults(policy, settle.read, argsOf),
          ...faultIf(!settle.completed, 'completed', because('policy.settle_needs_completed')),
        ]
      : unread.map((name) => faultAt(name, because('policy.settle_needs_action'))),
  );
}

export function policyFaults(policy: Policy, argsOf: ArgsOf): Fault[] {
  const { lookups, rules, limits, approval, settle, id } = policy.action;
  if ((lookups ?? rules ?? limits ?? approval ?? settle) && sessionActionIds(policy.agent).includes(id))
    return [faultAt('', because('policy.on_session_action'))];
  return [
    ...policy.faults,
    ...variableFaults(policy),
    ...lookupFaults(policy, argsOf),
    ...limitFaults(policy),
    ...idFaults(policy),
    ...settleFaults(policy, argsOf),
  ];
}
