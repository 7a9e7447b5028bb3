import type { Action } from '@wakil/contracts';
import { ask } from '../controls/buttons';
import type { OnRemove } from '../forms/map-field';
import { phrases } from '../language/language';
import { askIfUsed, usedBy } from './ask-if-used';
import { usersOfArg, usersOfContext, usersOfContextField } from './dependents';
import { useDraft } from './use-draft';

/** For the rows and sections that other parts of the draft name. */
export function useRemovals() {
  const agent = useDraft().agent.value;
  const asking =
    (usersOf: (name: string) => string[]): OnRemove =>
    (name, remove) =>
      askIfUsed(name, usersOf(name), remove, agent);
  return {
    contextField: asking((name) => usersOfContextField(agent, name)),
    /** For switching off a way to log in, or with none named the whole context. */
    login:
      (part?: 'oauth' | 'identity'): OnRemove =>
      (title, switchOff) => {
        const users = usersOfContext(agent, part && { ...agent.context, [part]: undefined });
        if (users.length)
          ask({ title, text: usedBy(users, agent), yes: phrases.editing.switchOff, onYes: switchOff });
        else switchOff();
      },
    argOf: (action: Action) => asking((name) => usersOfArg(agent, action, name)),
  };
}
