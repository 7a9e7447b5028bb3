// What a conversation no longer needs is not stored with it.
import type { Agent } from '@wakil/contracts';
import { flowOf, readsSecrets, readVariable, stepsOf, type Use, usesAhead } from '@wakil/flow';
import { type JsonObject, stringifyJson } from '@wakil/json';
import { secretPlacesOf } from '../secrets/secret-places';
import { dropExpired, standInsIn } from '../secrets/stand-ins';
import type { State } from '../state/state';

/** Smaller values stay, since a new version of the flow may want them. */
const LARGE_VALUE = 16_000;

/** The uses that can still read this variable as it is now. `more` are further nodes that the flow may go back to. */
function readersOf(key: string, state: State, agent: Agent, more: string[] = []): Use[] {
  const { at = '', isHeldBack, lastQuestion } = state;
  const flow = flowOf(agent);
  const waiting = stepsOf(flow).get(at);
  const { node } = readVariable(key);
  // The node that waits is about to set its outputs anew.
  if (!waiting || node === at) return [];
  const from = [...(isHeldBack ? [at] : waiting.to), ...(lastQuestion ? [lastQuestion.id] : []), ...more];
  return usesAhead(flow, node, from).filter((use) => use.key === key);
}

/** Marks a secret as spent once no run or condition ahead can need it. */
export function dropSecrets(state: State, agent: Agent): void {
  dropExpired(state);
  if (!state.secrets) return;
  const { hasTool } = secretPlacesOf(agent);
  const awaited = [
    ...(state.work?.calls.slice(1).map(({ input }) => input) ?? []),
    ...Object.entries(state.variables).flatMap(([key, value]) =>
      typeof value === 'string' && standInsIn(value).length && readersOf(key, state, agent).some(readsSecrets)
        ? value
        : [],
    ),
  ].join();
  for (const secret of state.secrets)
    secret.isSpent ||= !awaited.includes(secret.standIn) && (!hasTool || secret.isUsed);
}

export function dropLargeVariables(state: State, agent: Agent): void {
  const kept = (variables: JsonObject) =>
    Object.fromEntries(
      Object.entries(variables).filter(
        ([key, value]) =>
          stringifyJson(value).length < LARGE_VALUE || readersOf(key, state, agent, state.asked).length,
      ),
    );
  state.variables = kept(state.variables);
  if (state.lastQuestion) state.lastQuestion.variables = kept(state.lastQuestion.variables);
}
