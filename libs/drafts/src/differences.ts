import type { Agent, Difference } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject, stringifyJson } from '@wakil/json';

const POLICY_LIST = /^actions\[[^\]]+\]\.(rules|limits|confirm\.rows)$/;

/** Each item that went or came, so that one more rule does not show all of them as changed. A moved one does both. */
function compareItems(before: Json[], after: Json[], path: string): Difference[] {
  const texts = after.map((item) => stringifyJson(item));
  const kept: number[] = [];
  const removed = before.flatMap((item, index): Difference[] => {
    const place = texts.indexOf(stringifyJson(item), (kept.at(-1) ?? -1) + 1);
    if (place < 0) return [{ path: `${path}[${index}]`, change: 'removed', before: item }];
    kept.push(place);
    return [];
  });
  const added = after.flatMap((item, index): Difference[] =>
    kept.includes(index) ? [] : [{ path: `${path}[${index}]`, change: 'added', after: item }],
  );
  return [...removed, ...added];
}

function compare(before: Json | undefined, after: Json | undefined, path: string): Difference[] {
  if (isJsonObject(before) && isJsonObject(after)) {
    return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((name) =>
      compare(before[name], after[name], path ? `${path}.${name}` : name),
    );
  }
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    return before.flatMap((item, index) => compare(item, after[index], `${path}[${index}]`));
  }
  if (POLICY_LIST.test(path)) return compareItems((before ?? []) as Json[], (after ?? []) as Json[], path);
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
