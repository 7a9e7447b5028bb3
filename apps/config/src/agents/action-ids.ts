import { type Action, type Agent, type Fault, faultAt } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { isDeepStrictEqual } from 'node:util';

export function repeatedIds({ actions = [] }: Agent): Fault[] {
  const seen = new Set<string>();
  return actions.flatMap(({ id }, index) =>
    seen.size === seen.add(id).size
      ? [faultAt(`actions[${index}].id`, because('agent.action_id_repeated', { id }))]
      : [],
  );
}

/** Callers, models and the log know an action by its id, so a published action keeps it. */
export function changedIds({ actions: published = [] }: Agent, { actions = [] }: Agent): Fault[] {
  const ids = new Set(actions.map(({ id }) => id));
  const publishedIds = new Set(published.map(({ id }) => id));
  const gone = published.filter(({ id }) => !ids.has(id));
  return actions.flatMap((action, index) => {
    const isSame = (old: Action) =>
      old.name === action.name && isDeepStrictEqual(old, { ...action, id: old.id });
    const oldId = publishedIds.has(action.id) ? undefined : gone.find(isSame)?.id;
    return oldId ? [faultAt(`actions[${index}].id`, because('agent.action_id_changed', { oldId }))] : [];
  });
}
