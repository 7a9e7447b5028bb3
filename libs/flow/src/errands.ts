// An errand is a write and the questions that lead to it.
import type { Flow } from '@wakil/contracts';
import { stepsFrom, stepsOf } from './paths';

/** Whether every answer to the question goes the same way, and into the write's arguments. */
export function onlyFeeds(flow: Flow, questionId: string, writeId: string): boolean {
  const steps = stepsOf(flow);
  const sources = new Set([writeId]);
  for (const id of sources) {
    const step = steps.get(id);
    if (step?.node.type !== 'question') for (const { node } of step?.uses ?? []) sources.add(node);
  }
  return sources.has(questionId) && new Set(steps.get(questionId)?.to).size <= 1;
}

/**
 * Of the questions that were `asked` on the way to a write, the one at which its errand began. That is the earliest
 * to which the flow can return. Undefined if the flow is only this errand, and ends with it.
 */
export function errandStart(flow: Flow, asked: string[], writeId: string): string | undefined {
  const ahead = new Set(
    stepsFrom(flow, [writeId], ({ type }) => type === 'logout').map(({ node }) => node.id),
  );
  const again = asked.find((id) => ahead.has(id));
  const first = again ?? asked[0];
  if (first === undefined || !onlyFeeds(flow, first, writeId)) return first;
  return asked[asked.indexOf(first) - 1] ?? again;
}
