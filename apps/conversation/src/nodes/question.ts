import type { QuestionNode } from '@wakil/contracts';
import { foldChoice } from '@wakil/flow';
import { noticeIn } from '../turns/notices';
import { type Exit, sayTemplate, type Turn } from '../turns/turn';

const withoutStop = (text: string) => foldChoice(text).replace(/\s?[.!?。]{1,3}$/, '');

const choiceFor = ({ choices = [] }: QuestionNode, text: string) =>
  choices.find(({ label }) => foldChoice(label) === foldChoice(text)) ??
  // A question is no answer: "Yes?" is not "Yes", though "Where is it" is "Where is it?".
  choices.find(
    ({ label }) => withoutStop(label) === (/[?？]\s*$/.test(text) ? foldChoice(text) : withoutStop(text)),
  );

const takes = (node: QuestionNode, text: string) => !node.choices || node.onOther || choiceFor(node, text);

function offer({ choices }: QuestionNode, turn: Turn): Exit {
  if (choices) turn.voice.offer(choices.map(({ label }) => label));
  return 'wait';
}

/** A message that came before the question is its answer, if the question can take it. */
export function enterQuestion(node: QuestionNode, turn: Turn): Exit {
  const { state, unread } = turn;
  state.lastQuestion = { id: node.id, variables: { ...state.variables } };
  if (unread !== undefined && takes(node, unread)) return resumeQuestion(node, turn);
  sayTemplate(turn, node.text);
  return offer(node, turn);
}

export function resumeQuestion(node: QuestionNode, turn: Turn): Exit {
  const { unread: text } = turn;
  if (text === undefined) return 'wait';
  turn.unread = undefined;
  if (!takes(node, text)) {
    turn.voice.say(noticeIn(turn.agent.language, 'chooseOne'));
    return offer(node, turn);
  }
  const choice = choiceFor(node, text);
  const branch = node.choices && !choice ? 'onOther' : 'next';
  return { branch, to: choice?.next, outputs: { text: choice?.label ?? text } };
}
