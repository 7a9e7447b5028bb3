import type { QuestionNode } from '@wakil/contracts';
import { belongsToErrand, flowOf } from '@wakil/flow';
import { hideAnswer } from '../secrets/screen-message';
import { secretPlacesOf } from '../secrets/secret-places';
import { noticeIn } from '../turns/notices';
import { type Exit, sayTemplate, type Turn } from '../turns/turn';
import { noteTold } from '../versions/retell';
import { answersBoth } from '../versions/same-question';
import { choiceFor } from './choices';

const takes = (node: QuestionNode, text: string) => !node.choices || node.onOther || choiceFor(node, text);

const isSecret = ({ id }: QuestionNode, { agent }: Turn) => secretPlacesOf(agent).questions.has(id);

function offer(node: QuestionNode, turn: Turn): Exit {
  if (node.choices) turn.voice.offer(node.choices.map(({ label }) => label));
  return 'wait';
}

/** Whether the visitor types a secret here, and does not only choose. */
export const asksForSecret = (node: QuestionNode, turn: Turn): boolean =>
  isSecret(node, turn) && (!node.choices || !!node.onOther);

/** A message that came before the question is its answer, if the question can take it. */
export function enterQuestion(node: QuestionNode, turn: Turn): Exit {
  const { state, unread, agent, askedBefore } = turn;
  const { asked = [], lastWrite } = state;
  state.lastQuestion = { id: node.id, variables: { ...state.variables } };
  state.asked = asked.includes(node.id) ? asked.slice(0, asked.indexOf(node.id) + 1) : [...asked, node.id];
  state.lastWrite = turn.refusedAt = undefined;
  if (unread !== undefined) {
    const isOutdated = askedBefore && !answersBoth(unread, askedBefore, { agent, node });
    const wouldRepeat = lastWrite?.isUnknown && belongsToErrand(flowOf(agent), node.id, lastWrite.nodeId);
    if (isOutdated) turn.voice.say(noticeIn(agent.language, 'updated'));
    else if (!wouldRepeat && takes(node, unread)) {
      if (turn.hasLostPlace) state.retell ??= { at: node.id, asked: state.asked.length - 1 };
      return resumeQuestion(node, turn);
    }
  }
  noteTold(turn, node);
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
  const answer = choice?.label ?? (isSecret(node, turn) ? hideAnswer(turn, text) : text);
  return { branch, to: choice?.next, outputs: { text: answer } };
}
