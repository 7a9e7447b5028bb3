import type { Agent, Difference } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject, stringifyJson } from '@wakil/json';

function compare(before: Json | undefined, after: Json | undefined, path: string): Difference[] {
  if (isJsonObject(before) && isJsonObject(after)) {
    return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((name) =>
      compare(before[name], after[name], path ? `${path}.${name}` : name),
    );
  }
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    return before.flatMap((item, index) => compare(item, after[index], `${path}[${index}]`));
  }
  if (before === undefined) return after === undefined ? [] : [{ path, change: 'added', after }];
  if (after === undefined) return [{ path, change: 'removed', before }];
  return stringifyJson(before) === stringifyJson(after) ? [] : [{ path, change: 'changed', before, after }];
}

// Actions and nodes are matched by id, so that adding one does not show the others as changed.
const byId = ({ actions = [], flow, ...rest }: Partial<Agent>) =>
  ({
    ...rest,
    ...Object.fromEntries(actions.map((action) => [`actions[${action.id}]`, action])),
    'flow.start': flow?.start,
    ...Object.fromEntries((flow?.nodes ?? []).map((node) => [`flow.nodes[${node.id}]`, node])),
  }) as unknown as JsonObject;

export const differences = (before: Partial<Agent>, after: Agent): Difference[] =>
  compare(byId(before), byId(after), '');
