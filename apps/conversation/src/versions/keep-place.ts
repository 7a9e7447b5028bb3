// Where a conversation that waits in one version of a flow can safely stand in the next.
import type { Agent } from '@wakil/contracts';
import { BUILT_IN, flowOf, isQuestion, nodeIn, stepsFrom, stepsOf, usesAhead, wordsOf } from '@wakil/flow';
import { type JsonObject, stringifyJson, textOf } from '@wakil/json';
import { type FlowNode, typeOf } from '@wakil/nodes';
import { isChoiceAt, purposesOf } from './same-question';
import { actionRunBy } from './writes-ahead';

export interface Change {
  old: Agent;
  now: Agent;
}

/** The node of the same id, or else the only new one with the same words or the same purpose. */
export function counterpartOf(id: string, { old, now }: Change): string | undefined {
  const node = nodeIn(old, id);
  if (!node) return undefined;
  if (nodeIn(now, id)?.type === node.type) return id;
  const words = wordsOf(node);
  const purposes = purposesOf({ agent: old, node });
  const [only, rival] = flowOf(now).nodes.filter(
    (other) =>
      other.type === node.type &&
      !nodeIn(old, other.id) &&
      ((words !== undefined && words === wordsOf(other)) ||
        purposesOf({ agent: now, node: other }).some((purpose) => purposes.includes(purpose))),
  );
  return rival ? undefined : only?.id;
}

/** All that decides a node's outputs, as a text to compare. */
export function fingerprintOf(agent: Agent, node: FlowNode | undefined): string {
  if (!node) return '';
  const { fields } = typeOf(node);
  const matters = (name: string) =>
    name !== 'position' && fields[name]?.kind !== 'branch' && fields[name]?.kind !== 'instructions';
  const action = actionRunBy(agent, node);
  return stringifyJson([
    Object.entries(node).filter(([name]) => matters(name)),
    action && 'request' in action && action.request,
    action && 'function' in action && action.function,
  ]);
}

/** Whether the new version would have given the node the outputs that it has. */
function stillHolds(id: string, variables: JsonObject, { old, now }: Change): boolean {
  const [was, is] = [nodeIn(old, id), nodeIn(now, id)];
  if (!was || !is || !isQuestion(was) || !isQuestion(is))
    return fingerprintOf(old, was) === fingerprintOf(now, is);
  const answer = textOf(variables[`${id}.text`] ?? '');
  return !isChoiceAt(was, answer) || isChoiceAt(is, answer);
}

/**
 * Whether a visitor can be put at this node of the new version. There must be a way to it with no login or condition
 * that they have not passed, and they must have every variable that is read from there on.
 */
export function canStandAt(id: string, variables: JsonObject, change: Change): boolean {
  const flow = flowOf(change.now);
  const isNewGate = (node: FlowNode) => !!typeOf(node).isGate && !stillHolds(node.id, variables, change);
  if (!stepsFrom(flow, [flow.start], isNewGate).some(({ node }) => node.id === id)) return false;
  const sources = new Set([...stepsOf(flow).values()].flatMap(({ uses }) => uses.map(({ node }) => node)));
  // An assistant that waits has read its input already.
  const step = stepsOf(flow).get(id);
  const from = step && typeOf(step.node).converses ? step.to : [id];
  return [...sources].every((source) => {
    const needed = source === id || BUILT_IN.includes(source) ? [] : usesAhead(flow, source, from);
    return (
      !needed.length || (needed.every(({ key }) => key in variables) && stillHolds(source, variables, change))
    );
  });
}
