// An errand is an action node and the questions that lead to it.
import type { Flow } from '@wakil/contracts';
import { type FlowNode, typeOf } from '@wakil/nodes';
import { isQuestion } from './fields';
import { stepsFrom, stepsOf } from './paths';

/** Whether the answer goes into the action's arguments, or leads nowhere but to a question whose answer does. */
export function belongsToErrand(flow: Flow, questionId: string, actionNodeId: string): boolean {
  const steps = stepsOf(flow);
  const sources = new Set([actionNodeId]);
  for (const id of sources) {
    const step = steps.get(id);
    if (step && !isQuestion(step.node)) for (const { node } of step.uses) sources.add(node);
  }
  // A gate that decides nothing, such as a login, is on the errand's way even though it can be cancelled.
  const isFork = (node: FlowNode) =>
    typeOf(node).decides ?? (!typeOf(node).isGate && new Set(steps.get(node.id)?.to).size > 1);
  const unavoidable = stepsFrom(flow, [questionId], isFork);
  return unavoidable.some(({ node }) => isQuestion(node) && sources.has(node.id));
}

/**
 * Of the questions that were `asked` on the way to an action, the one at which its errand began. That is the earliest
 * to which the flow can return, and never one of the errand's own. Undefined if the flow is only this errand.
 */
export function errandStart(flow: Flow, asked: string[], actionNodeId: string): string | undefined {
  const ahead = new Set(
    stepsFrom(flow, [actionNodeId], (node) => !!typeOf(node).forgetsVariables).map(({ node }) => node.id),
  );
  const earliest = asked.findIndex((id) => ahead.has(id));
  return asked.slice(0, Math.max(earliest, 0) + 1).findLast((id) => !belongsToErrand(flow, id, actionNodeId));
}

/**
 * Of the questions that were `asked` on the way to a node, the one to which a visitor goes back who gives up. That is the
 * earliest to which the flow can return, so that an opening question such as "What is your name?" is not asked again.
 */
export function menuAmong(flow: Flow, asked: string[], nodeId: string): string | undefined {
  const next = stepsOf(flow).get(nodeId)?.to ?? [];
  const ahead = new Set(
    stepsFrom(flow, next, (node) => !!typeOf(node).forgetsVariables).map(({ node }) => node.id),
  );
  return asked.find((id) => ahead.has(id)) ?? asked[0];
}
