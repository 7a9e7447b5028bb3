// Finds where a new version first says something other than what the visitor was told, or would write something else.
import type { Agent } from '@wakil/contracts';
import { answersOf, flowOf, isQuestion, nodeIn, stepsFrom, stepsOf, wordsOf } from '@wakil/flow';
import { stringifyJson } from '@wakil/json';
import { type FlowNode, typeOf } from '@wakil/nodes';
import type { ChangedPlace } from '../state/state';
import { type Change, counterpartOf, fingerprintOf } from './keep-place';
import { isWrite } from './writes-ahead';

type Test = (node: FlowNode) => boolean;

const allWordsOf = (nodes: (FlowNode | undefined)[]) =>
  stringifyJson(nodes.flatMap((node) => (node && wordsOf(node)) || []));

/** The nodes from which the flow, going on at `from`, reaches a goal before it stops. */
function waysTo(agent: Agent, from: string[], isGoal: Test, stops: Test): FlowNode[] {
  const ahead = (ids: string[]) => stepsFrom(flowOf(agent), ids, stops).map(({ node }) => node);
  return ahead(from).filter(({ id }) => ahead([id]).some(isGoal));
}

/**
 * What comes between two questions: the `messages` right before the second, and the `others`. The way `isDirect` if
 * it has no write and no further question on it.
 */
function leadIn(agent: Agent, previous: string | undefined, id: string) {
  const flow = flowOf(agent);
  const stops: Test = (node) => isQuestion(node) || isWrite(agent, node);
  const waysFrom = (from: string[]) => waysTo(agent, from, (node) => node.id === id, stops);
  const direct = waysFrom(previous === undefined ? [flow.start] : (stepsOf(flow).get(previous)?.to ?? []));
  const nodes = (direct.length ? direct : waysFrom([...stepsOf(flow).keys()])).filter(
    (node) => node.id !== id,
  );
  const messagesBefore = (to: string): FlowNode[] => {
    const [only, rival] = nodes.filter((node) => stepsOf(flow).get(node.id)?.to.includes(to));
    return only && typeOf(only).onlySpeaks && !rival ? [...messagesBefore(only.id), only] : [];
  };
  const messages = messagesBefore(id);
  return { isDirect: direct.length > 0, messages, others: nodes.filter((node) => !messages.includes(node)) };
}

/** What each answer to the question writes with no further question, as a text to compare. */
function writesOf(agent: Agent, question: FlowNode | undefined): string {
  const answers = question && answersOf(question);
  if (!answers) return '';
  const stepsToWrite = (to: string | undefined) =>
    waysTo(agent, to === undefined ? [] : [to], (node) => isWrite(agent, node), isQuestion)
      .filter((node) => !typeOf(node).onlySpeaks)
      .map((node) => fingerprintOf(agent, node));
  const byAnswer = [...answers.choices, { label: '', to: answers.other?.to }].map(({ label, to }) => [
    label,
    ...stepsToWrite(to),
  ]);
  return stringifyJson(byAnswer.filter((answer) => answer.length > 1));
}

/** `asked` are the old version's questions, up to the one at which the visitor stands. */
export function firstChange(asked: string[], change: Change): ChangedPlace | undefined {
  const { old, now } = change;
  const ids = asked.map((id) => counterpartOf(id, change) ?? '');
  const before = asked.map((id, index) => leadIn(old, asked[index - 1], id));
  // What was said before an earlier write belongs to that write's errand.
  const first = before.findLastIndex(({ isDirect }) => !isDirect);
  for (const [index, was] of before.entries()) {
    if (index < first) continue;
    const [id = '', previous] = [ids[index], ids[index - 1]];
    const is = leadIn(now, previous, id);
    if (!id || was.isDirect !== is.isDirect || allWordsOf(was.others) !== allWordsOf(is.others))
      return { at: previous ?? flowOf(now).start, asked: Math.max(index - 1, 0) };
    if (allWordsOf(was.messages) !== allWordsOf(is.messages))
      return { at: is.messages[0]?.id ?? id, asked: index };
    const [then, question] = [nodeIn(old, asked[index]), nodeIn(now, id)];
    const writesOther = index === asked.length - 1 && writesOf(old, then) !== writesOf(now, question);
    if (writesOther || allWordsOf([then]) !== allWordsOf([question])) return { at: id, asked: index };
  }
  return undefined;
}
