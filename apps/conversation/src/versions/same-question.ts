// Whether an answer to one version's question also answers the next version's.
import { type Agent, type FlowNode, type QuestionNode, sendsWrite } from '@wakil/contracts';
import { flowOf, stepsFrom, stepsOf } from '@wakil/flow';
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

function leadsToWrite({ agent, node }: Asked, stops: (node: FlowNode) => boolean): boolean {
  const flow = flowOf(agent);
  const writes = new Set(agent.actions?.filter(sendsWrite).map(({ id }) => id));
  return stepsFrom(flow, stepsOf(flow).get(node.id)?.to ?? [], stops).some(
    (step) => step.node.type === 'action' && writes.has(step.node.action),
  );
}

const numbersIn = (text = '') =>
  text
    .replace(/\{\{[^{}]*\}\}/g, '')
    .match(/\p{N}+/gu)
    ?.join();

export function answersBoth(answer: string, old: Asked, now: Asked & { node: QuestionNode }): boolean {
  const before: Partial<QuestionNode> = old.node.type === 'question' ? old.node : {};
  const wasChoice = !!choiceFor(before, answer);
  if (wasChoice && !choiceFor(now.node, answer)) return false;
  if (before.text && before.text === now.node.text) return true;

  const [was, is] = [purposesOf(old), purposesOf(now)];
  const isSameNode = old.node.id === now.node.id;
  const hasSamePurpose =
    was.some((purpose) => is.includes(purpose)) ||
    (isSameNode ? !was.length || !is.length : !was.length && !is.length && wasChoice);
  if (!hasSamePurpose || before.text === now.node.text) return hasSamePurpose;

  // The words have changed. That matters where they name a price, or where a plain yes sends something.
  if (numbersIn(before.text) !== numbersIn(now.node.text) && leadsToWrite(now, () => false)) return false;
  return is.length > 0 || !leadsToWrite(now, ({ type }) => type === 'question');
}
