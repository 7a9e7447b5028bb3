// The question to which a visitor goes back when they give an errand up.
import { answersOf, flowOf, menuAmong, nodeIn } from '@wakil/flow';
import { typeOf } from '@wakil/nodes';
import type { Turn } from '../current-turn/turn';
import { isChoiceAt } from '../versions/same-question';
import type { Router } from './router';

export const menuOf = ({ agent, state }: Pick<Turn, 'agent' | 'state'>): string | undefined =>
  menuAmong(flowOf(agent), state.asked ?? [], state.at ?? '');

/** A label of one short word, such as "Other" or "Billing", could well answer another question. */
const isSentence = (text: string) => /\s|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{5}/u.test(text);

/**
 * Whether a message at a later question is really for the menu: it is one of the menu's choices, or the menu's route node
 * knows it. An answer that fits its question is routed only if it is itself a question.
 */
export async function isForMenu(
  turn: Turn,
  text: string,
  isUnfit: boolean,
  router: Router,
): Promise<boolean> {
  const menu = nodeIn(turn.agent, menuOf(turn));
  if (!menu || menu.id === turn.state.at) return false;
  if (isChoiceAt(menu, text) && (isUnfit || isSentence(text))) return true;
  const next = nodeIn(turn.agent, answersOf(menu)?.other?.to);
  const routes = next && typeOf(next).routes?.(next);
  if (!routes || !isSentence(text) || !(isUnfit || /[?？]$|か。?$/.test(text))) return false;
  return (await router.route(turn, text, routes)) !== undefined;
}
