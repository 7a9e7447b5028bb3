// What uses a part of an agent. Each place is spelled as in a difference: `actions[refund].rules`, `flow.nodes[ask]`.
import { type Action, type Agent, contextFieldsOf, type Flow, type LookupSetting } from '@wakil/contracts';
import { actionCallOf, fieldsOfKind, toolsOf, usesOf } from '@wakil/flow';
import { isJsonObject, stringifyJson } from '@wakil/json';
import type { FlowNode } from '@wakil/nodes';
import { renameLookup } from './rename-lookup';

const RENAMED = '__renamed__';
const NAME_ENDS = '(?![\\p{L}\\p{N}_])';

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Finds `args.name` or `context.name` in a template or an expression, and `<name>` in a request. */
const variablePattern = (source: string, name: string) =>
  new RegExp(`\\b${source}\\.${literal(name)}${NAME_ENDS}|<${literal(name)}>`, 'u');

const membersWith = (whole: object, pattern: RegExp): string[] =>
  Object.entries(whole).flatMap(([name, member]) => (pattern.test(stringifyJson(member)) ? name : []));

const within = ({ id }: Action, paths: string[]) => paths.map((path) => `actions[${id}].${path}`);

const nodesWhere = (flow: Flow | undefined, test: (node: FlowNode) => boolean): string[] =>
  (flow?.nodes ?? []).filter(test).map(({ id }) => `flow.nodes[${id}]`);

/** Among the lookups and status actions. */
const readsWhere = ({ actions = [] }: Agent, test: (read: Partial<LookupSetting>) => boolean): string[] =>
  actions.flatMap((action) =>
    within(action, [
      ...Object.entries(action.lookups ?? {}).flatMap(([name, read]) =>
        test(read) ? `lookups.${name}` : [],
      ),
      ...(action.settle && test(action.settle) ? ['settle'] : []),
    ]),
  );

/** None while another way to log in gives the field too. */
export function usersOfContextField(agent: Agent, name: string): string[] {
  const { actions = [], context } = agent;
  const maps = [
    ...actions.map(({ saveToContext }) => saveToContext),
    context?.identity?.claims,
    context?.oauth?.claims,
  ];
  const refresh = actions.find(({ id }) => id === context?.refreshAction)?.saveToContext;
  if (!name || maps.filter((map) => map !== refresh && map?.[name] !== undefined).length > 1) return [];
  return readersOfContextField(agent, name);
}

/** What would be left without a login or a field if the agent's context were `left`. */
export function usersOfContext(agent: Agent, left: Agent['context']): string[] {
  if (!left)
    return (agent.actions ?? []).flatMap((action) => (action.private ? `actions[${action.id}]` : []));
  const kept = contextFieldsOf({ ...agent, context: left });
  const gone = contextFieldsOf(agent).filter((name) => !kept.includes(name));
  return [...new Set(gone.flatMap((name) => readersOfContextField(agent, name)))];
}

function readersOfContextField({ actions = [], context, flow }: Agent, name: string): string[] {
  const pattern = variablePattern('context', name);
  return [
    ...actions.flatMap((action) =>
      within(action, [
        ...membersWith(action, pattern),
        ...(action.args?.some(({ inContext }) => inContext === name) ? ['args'] : []),
      ]),
    ),
    ...nodesWhere(flow, (node) => pattern.test(stringifyJson(node))),
    ...(context?.visible?.includes(name) ? ['context.visible'] : []),
  ];
}

export function usersOfAction(agent: Agent, action: Action): string[] {
  const { id, saveToContext = {} } = action;
  const { preLoginAction, loginAction, secondStep, refreshAction, logoutAction } = agent.context ?? {};
  const roles = { preLoginAction, loginAction, secondStep: secondStep?.action, refreshAction, logoutAction };
  const saved = id === refreshAction ? [] : Object.keys(saveToContext);
  const users = [
    ...nodesWhere(agent.flow, (node) => actionCallOf(node)?.id === id || toolsOf(node).includes(id)),
    ...readsWhere(agent, (read) => read.action === id),
    ...Object.entries(roles).flatMap(([role, holder]) => (holder === id ? `context.${role}` : [])),
    ...saved.flatMap((name) => usersOfContextField(agent, name)),
  ];
  return [...new Set(users)].filter((path) => !path.startsWith(`actions[${id}]`));
}

/** The settings of an action or a source that read the argument. A member of one is named like `address.city`. */
export function readersOfArg(owner: object, name: string): string[] {
  const [arg, ...members] = name.split('.');
  const member = members.at(-1);
  if (!arg || member === '') return [];
  const readers = membersWith(owner, variablePattern('args', arg));
  if (!member) return readers;
  // The items of a list are read under any name, as in `args.items.all(item, item.price > 0)`.
  const ofMember = membersWith(owner, new RegExp(`\\.${literal(member)}${NAME_ENDS}`, 'u'));
  return readers.filter((setting) => ofMember.includes(setting));
}

function gives(value: unknown, [name, ...rest]: string[]): boolean {
  if (name === undefined) return true;
  if (Array.isArray(value)) return value.some((item) => gives(item, [name, ...rest]));
  return isJsonObject(value) && Object.hasOwn(value, name) && gives(value[name], rest);
}

export function usersOfArg(agent: Agent, action: Action, name: string): string[] {
  const passes = (id: string | undefined, args = {}) => id === action.id && gives(args, name.split('.'));
  const { loginAction, accountArg } = agent.context ?? {};
  return [
    ...within(action, readersOfArg(action, name)),
    ...nodesWhere(agent.flow, (node) => passes(actionCallOf(node)?.id, actionCallOf(node)?.args)),
    ...readsWhere(agent, (read) => passes(read.action, read.args)),
    ...(loginAction === action.id && accountArg === name ? ['context.accountArg'] : []),
  ];
}

/** The settings that a new name for it would change. */
export function usersOfLookup(action: Action, name: string): string[] {
  const { [name]: removed, ...lookups } = action.lookups ?? {};
  const renamed = renameLookup({ ...action, lookups }, name, RENAMED);
  return within(action, membersWith(renamed, new RegExp(RENAMED)));
}

/** Links to it are not among them, since they go on to the node after it. */
export const usersOfNode = (flow: Flow, id: string): string[] =>
  nodesWhere(
    flow,
    (node) =>
      node.id !== id &&
      (usesOf(node).some((use) => use.node === id) ||
        fieldsOfKind(node, 'questions').some(({ value = [] }) => (value as string[]).includes(id))),
  );

export function usersOfHost({ actions = [], context = {} }: Agent, host: string): string[] {
  const pattern = new RegExp(`//${literal(host)}(?![\\w.-])`, 'i');
  return [
    ...actions.flatMap((action) =>
      action.type === 'http' && pattern.test(action.request.url) ? `actions[${action.id}]` : [],
    ),
    ...membersWith(context, pattern).map((name) => `context.${name}`),
  ];
}
