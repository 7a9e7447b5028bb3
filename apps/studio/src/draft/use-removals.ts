import type { Action } from '@wakil/contracts';
import type { OnRemove } from '../forms/map-field';
import { askIfUsed } from './ask-if-used';
import { usersOfArg, usersOfContextField } from './dependents';
import { useDraft } from './use-draft';

/** For the rows that other parts of the draft name. */
export function useRemovals() {
  const agent = useDraft().agent.value;
  const asking =
    (usersOf: (name: string) => string[]): OnRemove =>
    (name, remove) =>
      askIfUsed(name, usersOf(name), remove, agent);
  return {
    contextField: asking((name) => usersOfContextField(agent, name)),
    argOf: (action: Action) => asking((name) => usersOfArg(agent, action, name)),
  };
}
