import type { Agent } from '@wakil/contracts';
import { flowOf, isQuestion, nodeIn } from '@wakil/flow';
import type { Turn } from '../current-turn/turn';
import { canStandAt, counterpartOf } from './keep-place';
import { noteChanges } from './repeat-changes';

/**
 * Moves a conversation that waits at a question or an assistant to the published version: to the same place, or
 * else to the latest question on its way there that is safe, or else to the start. Says whether its place was kept.
 */
export function takeNewVersion(turn: Turn, published: { version: number; agent: Agent }): boolean {
  const { state } = turn;
  const old = turn.agent;
  turn.agent = published.agent;
  turn.conversation.agentVersion = published.version;
  const change = { old, now: turn.agent };
  const { at = '', asked: earlier = [] } = state;
  // A flow that has just returned to an earlier question has left the later ones.
  const way = earlier.slice(0, earlier.indexOf(at) + 1 || undefined);
  const asked = way.map((id) => counterpartOf(id, change));
  // The flow may have just reached a question that it has not yet listed as asked.
  const current = nodeIn(old, at);
  const isUnlisted = !way.includes(at) && !!current && isQuestion(current);
  const same = counterpartOf(at, change);
  // If the first question that was asked is gone, the flow could not go back to it, so no place is kept.
  const places = asked.length && asked[0] === undefined ? [] : [same, ...asked.toReversed()];
  const isSafe = (id: string | undefined) => id !== undefined && canStandAt(id, state.variables, change);
  const place = places.find(isSafe);

  const isKept = place !== undefined && place === same;
  const lastQuestion = place === undefined ? undefined : asked.findLast(isSafe);
  state.at = place ?? flowOf(turn.agent).start;
  state.asked = place === undefined ? [] : asked.filter((id) => id !== undefined);
  if (place === undefined) state.variables = {};
  state.lastQuestion =
    lastQuestion === undefined ? undefined : { id: lastQuestion, variables: { ...state.variables } };
  if (!isKept) state.work = undefined;
  turn.hasLostPlace = !isKept;
  if (place === undefined) state.repeatFrom = undefined;
  else noteChanges(state, isUnlisted ? [...way, at] : way, change);
  return isKept;
}
