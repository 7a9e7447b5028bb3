// Whether an answer to one version's question also answers the next version's.
import { answersOf, flowOf, isQuestion, isSaid, stepsOf, wordsOf } from '@wakil/flow';
import { choiceFor, type FlowNode } from '@wakil/nodes';
import type { VersionedNode } from '../current-turn/turn';

export const isChoiceAt = (node: FlowNode, answer: string): boolean =>
  !!choiceFor(answersOf(node)?.choices, answer);

/** What the answer is for: an action's argument, or `request` where it is routed, searched for or given to a model. */
export function purposesOf({ agent, node }: VersionedNode): string[] {
  if (!isQuestion(node)) return ['request'];
  return [...stepsOf(flowOf(agent)).values()].flatMap(({ uses }) =>
    uses
      .filter((use) => use.node === node.id && !isSaid(use))
      .map(({ field, at }) => (field.kind === 'arguments' ? at : 'request')),
  );
}

export function answersBoth(answer: string, old: VersionedNode, now: VersionedNode): boolean {
  const wasChoice = isChoiceAt(old.node, answer);
  if (wasChoice && !isChoiceAt(now.node, answer)) return false;
  const oldWords = isQuestion(old.node) && wordsOf(old.node);
  if (oldWords && oldWords === wordsOf(now.node)) return true;

  const [was, is] = [purposesOf(old), purposesOf(now)];
  const isSameNode = old.node.id === now.node.id;
  return (
    was.some((purpose) => is.includes(purpose)) ||
    (isSameNode ? !was.length || !is.length : !was.length && !is.length && wasChoice)
  );
}
