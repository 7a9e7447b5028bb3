// What a conversation no longer needs is not stored with it.
import type { Agent } from '@wakil/contracts';
import { flowOf, readVariable, stepsOf, usesAhead } from '@wakil/flow';
import { type JsonObject, stringifyJson } from '@wakil/json';
import { secretPlacesOf } from '../secrets/secret-places';
import type { State } from './conversation';

/** Smaller values stay, since a new version of the flow may want them. */
const LARGE_VALUE = 16_000;

/** The fields that can still read this variable as it is now. */
function readersOf(key: string, { at, lastQuestion }: State, agent: Agent, more: string[] = []): string[] {
  const flow = flowOf(agent);
  const waiting = stepsOf(flow).get(at ?? '');
  const { node } = readVariable(key);
  // The node that waits is about to set its outputs anew.
  if (!waiting || node === at) return [];
  const from = [...waiting.to, ...(lastQuestion ? [lastQuestion.id] : []), ...more];
  return usesAhead(flow, node, from).flatMap((use) => (use.key === key ? use.field : []));
}

/** Every other field gets the stand-in or a mask. */
const readsSecrets = (field: string) => field.startsWith('args') || field === 'value';

/** A secret stays until the last run that needs it has it. */
export function dropSecrets(state: State, agent: Agent): void {
  if (!state.secrets) return;
  const { questions, hasTool } = secretPlacesOf(agent);
  const awaited = [
    ...(state.work?.calls.slice(1).map(({ input }) => input) ?? []),
    ...Object.entries(state.variables)
      .filter(
        ([key]) => questions.has(readVariable(key).node) && readersOf(key, state, agent).some(readsSecrets),
      )
      .map(([, value]) => stringifyJson(value)),
  ].join();
  const kept = state.secrets.filter(
    ({ standIn, until, isUsed }) => until > Date.now() && (awaited.includes(standIn) || (hasTool && !isUsed)),
  );
  state.secrets = kept.length ? kept : undefined;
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
