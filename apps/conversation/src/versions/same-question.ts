// Whether an answer to one version's question also answers the next version's.
import type { Agent, FlowNode, QuestionNode } from '@wakil/contracts';
import { flowOf, stepsOf } from '@wakil/flow';
import { choiceFor } from '../nodes/choices';

export interface Asked {
  agent: Agent;
  node: FlowNode;
}

/** What the answer is for: an action's argument, or `request` where it is routed, searched for or given to a model. */
export function purposesOf({ agent, node }: Asked): string[] {
  if (node.type !== 'question') return ['request'];
  return [...stepsOf(flowOf(agent)).values()].flatMap(({ node: user, uses }) =>
    uses
      .filter((use) => use.node === node.id && use.field !== 'text')
      .map(({ field }) => (user.type === 'action' ? field : 'request')),
  );
}

export function answersBoth(answer: string, old: Asked, now: Asked & { node: QuestionNode }): boolean {
  const before: Partial<QuestionNode> = old.node.type === 'question' ? old.node : {};
  const wasChoice = !!choiceFor(before, answer);
  if (wasChoice && !choiceFor(now.node, answer)) return false;
  if (before.text && before.text === now.node.text) return true;

  const [was, is] = [purposesOf(old), purposesOf(now)];
  const isSameNode = old.node.id === now.node.id;
  return (
    was.some((purpose) => is.includes(purpose)) ||
    (isSameNode ? !was.length || !is.length : !was.length && !is.length && wasChoice)
  );
}
