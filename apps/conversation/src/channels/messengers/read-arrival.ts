// What an event means to the conversation as it stands now.
import type { Agent, Card } from '@wakil/contracts';
import { isQuestion, nodeIn } from '@wakil/flow';
import type { Press } from '@wakil/messengers';
import { commandIn } from '@wakil/typed';
import type { Aside, TurnInput } from '../../current-turn/input';
import { menuOf } from '../../flows/menu';
import type { Notice } from '../../messages/notices';
import { choiceKey } from '../../outgoing/choice-key';
import { awaitsSecret } from '../../secrets/awaits-secret';
import type { Conversation } from '../../state/conversation';
import { isWithPerson } from '../../state/handoff';
import { awaitsRun, type State } from '../../state/state';
import type { WaitingArrival } from './work';

const NEW_CONVERSATION_AFTER_MS = 24 * 3_600_000;
const MAX_CODE_MESSAGE = 40;
const CODE_DIGITS = 8;

const UNREADABLE = {
  picture: { notice: 'noPictures', shown: '[picture]' },
  voice: { notice: 'noVoice', shown: '[voice message]' },
  other: { notice: 'onlyText', shown: '[attachment]' },
} satisfies Record<string, { notice: Notice; shown: string }>;

const OLD_BUTTON: Aside = { kind: 'aside', notice: 'oldButton' };

/** The cards that can still be answered. */
export const openCards = ({ card, deferredRuns = [] }: State): Card[] =>
  [card ?? [], ...deferredRuns.map((run) => run.card)]
    .flat()
    .map(({ content }) => content)
    .filter(({ status }) => status === 'waiting');

/** A greeting after a day of silence is no answer to the question that was left open. */
export function beginsAnew(
  { content }: WaitingArrival,
  { state, handoff }: Conversation,
  idleMs: number,
): boolean {
  const isOpening = content.kind === 'text' || content.kind === 'start';
  return isOpening && idleMs > NEW_CONVERSATION_AFTER_MS && !handoff && !awaitsRun(state);
}

/** Whether a message could be the code that a login's page shows, as in "Code: 1234 5678". */
export const holdsCode = (text: string): boolean =>
  text.length <= MAX_CODE_MESSAGE && text.normalize('NFKC').replace(/\D/g, '').length === CODE_DIGITS;

/** The same, allowing for a digit too many or too few. */
export const triesCode = (text: string): boolean =>
  holdsCode(text) || /^(\d[ -]?){6,10}$/.test(text.normalize('NFKC').trim());

/**
 * Whether a text at a login's card is only a remark, such as "ok" or, once the page has shown its code, "I have logged in".
 * Any other text leaves the errand, as it does on the web.
 */
export function staysAtLogin(text: string, awaitsCode: boolean): boolean {
  const command = commandIn(text);
  return command ? command === 'yes' : awaitsCode;
}

function readPress(press: Press, id: string, state: State): TurnInput {
  if (press.kind === 'card') return answerCard(press.waitId, press.answer, state);
  const text = state.offered?.find((label) => choiceKey(state, label) === press.key);
  return text === undefined ? OLD_BUTTON : { kind: 'message', message: { id, text } };
}

function answerCard(waitId: string, answer: 'yes' | 'no' | 'done' | 'cancel', state: State): TurnInput {
  const isOpen = openCards(state).some(({ interruptId }) => interruptId === waitId);
  return isOpen ? { kind: 'cardAnswer', waitId, answer } : OLD_BUTTON;
}

/** Whether the text would be taken as the answer to a question of an errand. A menu is for whatever the visitor wants. */
function answersErrand(text: string, conversation: Conversation, agent: Agent): boolean {
  const { state, handoff } = conversation;
  const node = nodeIn(agent, state.at);
  if (!node || !isQuestion(node) || isWithPerson(handoff) || awaitsSecret(conversation)) return false;
  const command = commandIn(text);
  return command !== 'cancel' && command !== 'logOut' && node.id !== menuOf({ agent, state });
}

export function readArrival(
  { id, content, isLate, reopensWindow }: WaitingArrival,
  conversation?: Conversation,
  agent?: Agent,
): TurnInput {
  switch (content.kind) {
    case 'text': {
      const message = { id, text: content.text };
      // It was written before the question that waits, and must not answer that or cancel a card.
      const isOvertaken = isLate && !!conversation && !isWithPerson(conversation.handoff);
      if (isOvertaken) return { kind: 'aside', said: message, notice: 'cameLate' };
      // The question was held, and has reached the visitor only after they wrote this.
      const isUnseen =
        reopensWindow && conversation && agent && answersErrand(content.text, conversation, agent);
      return isUnseen ? { kind: 'aside', said: message } : { kind: 'message', message };
    }
    case 'unreadable': {
      const { notice, shown } = UNREADABLE[content.what];
      return { kind: 'aside', notice, said: { id, text: `${shown} ${content.caption ?? ''}`.trim() } };
    }
    case 'press':
      return conversation ? readPress(content.press, id, conversation.state) : OLD_BUTTON;
    case 'form':
      return conversation ? answerCard(content.waitId, content.answer, conversation.state) : OLD_BUTTON;
    case 'secret':
      return conversation?.revision === content.revision && awaitsSecret(conversation)
        ? { kind: 'message', message: { id, text: content.text, isSecret: true } }
        : { kind: 'aside', notice: 'secretGone', asksAgain: true };
    case 'secretRefused':
      return conversation?.revision === content.revision
        ? { kind: 'message', message: { id, text: content.label } }
        : { kind: 'aside' };
    case 'start':
    case 'group':
    case 'moved':
      return { kind: 'aside', asksAgain: true };
  }
}
