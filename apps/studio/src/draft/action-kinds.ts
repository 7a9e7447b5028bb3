import {
  type Action,
  type Agent,
  type Arg,
  contextFieldsOf,
  type HttpAction,
  sessionActionIds,
} from '@wakil/contracts';
import { parseRequest } from '@wakil/placeholders';
import type { Placeholders } from '../forms/template-field';
import { phrases } from '../language/language';

export function blankAction(type: Action['type'], id: string, name: string): Action {
  if (type === 'http') return { id, type, name, request: { url: '' } };
  if (type === 'knowledge') return { id, type, name, sources: [] };
  return { id, type, name, function: id.replace(/[_-]+(.)/g, (_, letter: string) => letter.toUpperCase()) };
}

export function targetOf(action: Action): string {
  if (action.type === 'http') return `${action.request.method ?? 'GET'} ${action.request.url}`;
  return action.type === 'page' ? `${action.function}()` : action.sources.join(', ');
}

export const knownContext = (agent: Agent) => [...new Set(contextFieldsOf(agent))].filter(Boolean);

/** What the filters of a search can take from the visitor's context. */
export const contextPlaceholders = (agent: Agent, isPrivate = false): Placeholders =>
  isPrivate ? { [phrases.general.context]: knownContext(agent).map((name) => `context.${name}`) } : {};

/** What an action's templates call for: its arguments, those that a `<name>` implies included, and its context. */
export function needsOf(action: HttpAction, agent: Agent): { args: Arg[]; context: string[] } {
  const names = { args: action.args ?? [], contextFields: knownContext(agent), private: !!action.private };
  const { args, placeholders } = parseRequest(action.request, names);
  const context = placeholders.filter(({ source }) => source === 'context').map(({ name }) => name);
  return {
    args: args.filter(({ name }) => name),
    context: [...new Set([...context, ...args.flatMap(({ inContext }) => inContext ?? [])])],
  };
}

export function argsOf(action: Action, agent: Agent): Arg[] {
  if (action.type === 'knowledge') {
    const filters: Arg[] = action.filterable?.length ? [{ name: 'filters', type: 'array' }] : [];
    return [{ name: 'query', type: 'string', required: true }, ...filters];
  }
  return action.type === 'http'
    ? needsOf(action, agent).args
    : (action.args ?? []).filter(({ name }) => name);
}

/** The actions that a flow may run, by id. */
export const runnableIn = (agent: Agent): Record<string, string> =>
  Object.fromEntries(
    (agent.actions ?? [])
      .filter(({ id }) => !sessionActionIds(agent).includes(id))
      .map(({ id, name }) => [id, name]),
  );
