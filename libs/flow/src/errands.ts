// An errand is an action node and the questions that lead to it.
import type { Flow } from '@wakil/contracts';
import { stepsFrom, stepsOf } from './paths';

/** Whether the answer goes into the action's arguments, or leads nowhere but to a question whose answer does. */
export function belongsToErrand(flow: Flow, questionId: string, actionNodeId: string): boolean {
  const steps = stepsOf(flow);
  const sources = new Set([actionNodeId]);
  for (const id of sources) {
    const step = steps.get(id);
    if (step?.node.type !== 'question') for (const { node } of step?.uses ?? []) sources.add(node);
  }
  const unavoidable = stepsFrom(
    flow,
    [questionId],
    ({ id, type }) => type !== 'login' && (type === 'condition' || new Set(steps.get(id)?.to).size > 1),
  );
  return unavoidable.some(({ node }) => node.type === 'question' && sources.has(node.id));
}

/**
 * Of the questions that were `asked` on the way to an action, the one at which its errand began. That is the earliest
 * to which the flow can return, and never one of the errand's own. Undefined if the flow is only this errand.
 */
export function errandStart(flow: Flow, asked: string[], actionNodeId: string): string | undefined {
  const ahead = new Set(
    stepsFrom(flow, [actionNodeId], ({ type }) => type === 'logout').map(({ node }) => node.id),
  );
  const earliest = asked.findIndex((id) => ahead.has(id));
  return asked.slice(0, Math.max(earliest, 0) + 1).findLast((id) => !belongsToErrand(flow, id, actionNodeId));
}
