// What the menus offer to a policy's conditions and texts.
import type { Action, Agent, Arg } from '@wakil/contracts';
import { isJsonObject, type Json } from '@wakil/json';
import type { Steps } from '../calls/paths';
import { argsOf, knownContext } from '../draft/action-kinds';
import type { Sample } from '../draft/sample';
import type { Placeholders } from '../forms/template-field';
import { phrases } from '../language/language';
import { celPath, type Kind } from './clause';

const MAX_DEPTH = 5;
const MAX_OF_LOOKUP = 200;
const AMOUNT = /^-?\d+\.\d+$/;

export interface Variable {
  path: string;
  group: string;
  kind?: Kind;
  /** Values that it is known to take. */
  examples?: Json[];
  /** No visitor's text may show it. */
  isHidden?: boolean;
}

const KINDS: Partial<Record<string, Kind>> = { string: 'text', number: 'number', boolean: 'flag' };

function ofArg(arg: Arg, steps: Steps = [arg.name], isHidden = arg.sensitive): Variable[] {
  const { type, options, properties } = arg;
  if (properties)
    return properties.flatMap((member) =>
      ofArg(member, [...steps, member.name], isHidden || member.sensitive),
    );
  const kind = KINDS[type === 'enum' ? typeof options?.[0] : type];
  return [
    { path: celPath('args', steps), group: phrases.general.arguments, kind, examples: options, isHidden },
  ];
}

/** The values inside a result that goes by the name `group`. */
export function ofResult(group: string, value: Json, steps: Steps = []): Variable[] {
  if (steps.length > MAX_DEPTH) return [];
  if (isJsonObject(value))
    return Object.entries(value).flatMap(([name, member]) => ofResult(group, member, [...steps, name]));
  const path = celPath(group, steps);
  if (Array.isArray(value))
    return [{ path, group }, ...value.slice(0, 1).flatMap((first) => ofResult(group, first, [...steps, 0]))];
  const own = { path, group, kind: KINDS[typeof value], examples: [value] };
  // Many banks send an amount as a text.
  const isAmount = typeof value === 'string' && AMOUNT.test(value);
  return isAmount ? [own, { path: `double(${path})`, group, kind: 'number', isHidden: true }] : [own];
}

export const variablesOf = (agent: Agent, action: Action, sample: Sample = {}): Variable[] => [
  ...argsOf(action, agent).flatMap((arg) => ofArg(arg)),
  ...(action.private ? knownContext(agent) : []).map((name) => ({
    path: celPath('context', [name]),
    group: phrases.general.context,
    kind: KINDS[typeof sample.context?.[name]],
    isHidden: !agent.context?.visible?.includes(name),
  })),
  ...Object.keys(action.lookups ?? {}).flatMap((name) =>
    ofResult(name, sample.lookups?.[name] ?? {}).slice(0, MAX_OF_LOOKUP),
  ),
];

export function byGroup(variables: Variable[]): Placeholders {
  const groups = new Map<string, Set<string>>();
  for (const { group, path } of variables)
    groups.set(group, (groups.get(group) ?? new Set<string>()).add(path));
  return Object.fromEntries(Array.from(groups, ([group, paths]) => [group, [...paths]]));
}

/** For a text that a visitor reads. */
export const shownOf = (variables: Variable[]) => byGroup(variables.filter(({ isHidden }) => !isHidden));

/** For the arguments of a lookup or a status action. */
export const passedOf = (variables: Variable[]) =>
  byGroup(variables.filter(({ path }) => !path.startsWith('double(')));
