// Where a conversation that waits in one version of a flow can safely stand in the next.
import type { Agent, FlowNode } from '@wakil/contracts';
import { BUILT_IN, edgesOf, flowOf, stepsFrom, stepsOf, usesAhead } from '@wakil/flow';
import { type JsonObject, stringifyJson, textOf } from '@wakil/json';
import { choiceFor } from '../nodes/choices';
import { purposesOf } from './same-question';

export interface Change {
  old: Agent;
  now: Agent;
}

export const nodeIn = (agent: Agent, id: string): FlowNode | undefined =>
  stepsOf(flowOf(agent)).get(id)?.node;

/** The node of the same id, or else the only new one with the same words or the same purpose. */
export function counterpartOf(id: string, { old, now }: Change): string | undefined {
  const node = nodeIn(old, id);
  if (!node) return undefined;
  if (nodeIn(now, id)?.type === node.type) return id;
  const purposes = purposesOf({ agent: old, node });
  const [only, rival] = flowOf(now).nodes.filter(
    (other) =>
      other.type === node.type &&
      !nodeIn(old, other.id) &&
      (('text' in node && 'text' in other && node.text === other.text) ||
        purposesOf({ agent: now, node: other }).some((purpose) => purposes.includes(purpose))),
  );
  return rival ? undefined : only?.id;
}

/** All that decides a node's outputs. */
export function workOf(agent: Agent, node: FlowNode | undefined): string {
  if (!node) return '';
  const ignored = ['position', 'instructions', ...edgesOf(node).map(({ path }) => path)];
  const action = node.type === 'action' ? agent.actions?.find(({ id }) => id === node.action) : undefined;
  return stringifyJson([
    Object.entries(node).filter(([field]) => !ignored.includes(field)),
    action && 'request' in action && action.request,
    action && 'function' in action && action.function,
  ]);
}

/** Whether the new version would have given the node the outputs that it has. */
function stillHolds(id: string, variables: JsonObject, { old, now }: Change): boolean {
  const [was, is] = [nodeIn(old, id), nodeIn(now, id)];
  if (was?.type !== 'question' || is?.type !== 'question') return workOf(old, was) === workOf(now, is);
  const answer = textOf(variables[`${id}.text`] ?? '');
  return !choiceFor(was, answer) || !!choiceFor(is, answer);
}

/** No check or login that the visitor has not passed lies on the way to it, and they have all that it needs. */
export function canStandAt(id: string, variables: JsonObject, change: Change): boolean {
  const flow = flowOf(change.now);
  const isNewGate = (node: FlowNode) =>
    (node.type === 'login' || node.type === 'condition') && !stillHolds(node.id, variables, change);
  if (!stepsFrom(flow, [flow.start], isNewGate).some(({ node }) => node.id === id)) return false;
  const sources = new Set([...stepsOf(flow).values()].flatMap(({ uses }) => uses.map(({ node }) => node)));
  // An assistant that waits has read its input already.
  const step = stepsOf(flow).get(id);
  const from = step?.node.type === 'assistant' ? step.to : [id];
  return [...sources].every((source) => {
    const needed = source === id || BUILT_IN.includes(source) ? [] : usesAhead(flow, source, from);
    return (
      !needed.length || (needed.every(({ key }) => key in variables) && stillHolds(source, variables, change))
    );
  });
}
