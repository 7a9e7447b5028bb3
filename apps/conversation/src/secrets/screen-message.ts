// A visitor's message loses its secrets before anything else sees it.
import { answersOf, flowOf, isQuestion, nodeIn, wordsOf } from '@wakil/flow';
import { asksForOtherNumber, compilePattern, HIDDEN, type Span } from '@wakil/placeholders';
import { commandIn, foldText } from '@wakil/typed';
import type { Turn } from '../current-turn/turn';
import { forgetText } from '../state/duplicates';
import { answerTo } from './answers';
import { awaitsSecret, lastWordsIn } from './awaits-secret';
import { finding } from './hide-values';
import { looksLikeCredentials, replaceSecrets } from './recognise';
import { hasSensitive } from './secret-args';
import { secretPlacesOf } from './secret-places';
import { usableSecret, storeSecret, masked, standInsIn } from './stand-ins';
import { isUnlikeAWord } from './words';

/** Whether it is a choice, or a way out of the question. */
const isLabel = ({ agent, state }: Turn, text: string, folded = foldText(text)) =>
  ['cancel', 'logOut'].includes(commandIn(text) ?? '') ||
  !!state.offered?.some((label) => foldText(label) === folded) ||
  flowOf(agent).nodes.some((node) =>
    answersOf(node)?.choices.some(({ label }) => foldText(label) === folded),
  );

/** The secret in the answer to what was last said, if that asked for one. */
function askedIn(turn: Turn, text: string): Span[] {
  const followsSecret = standInsIn(turn.state.turns.at(-1)?.[0]?.text ?? '').length > 0;
  return answerTo(lastWordsIn(turn.state), text, followsSecret);
}

/** The secrets that the visitor has typed before. A short word or a bare number may be something else this time. */
function repeatedIn({ agent, state }: Turn, text: string): Span[] {
  if (!state.secrets) return [];
  if (!state.card && /^\d+$/.test(text) && secretPlacesOf(agent).plainArgs.has(state.at ?? '')) return [];
  const values = state.secrets.map(({ value }) => value);
  return finding(values.filter((value) => value.length >= 8 || isUnlikeAWord(value)))(text);
}

/** The arguments that may get a secret which answers the waiting question, although they are not marked `sensitive`. */
function argsAskedFor({ agent, state }: Turn): string[] {
  const { plainArgs, toolArgs } = secretPlacesOf(agent);
  return [...(plainArgs.get(state.at ?? '') ?? []), ...toolArgs];
}

/** Whether a number is not a card's, however it looks, because its argument's pattern or the question asks for another. */
function fitsQuestion(turn: Turn, text: string): boolean {
  if (!/^[\d -]+$/.test(text)) return false;
  const { agent, state } = turn;
  const { patterns, plainArgs } = secretPlacesOf(agent);
  const pattern = patterns.get(state.at ?? '');
  if (pattern !== undefined && compilePattern(pattern)?.test(text)) return true;
  const node = nodeIn(agent, state.at);
  const own = node && isQuestion(node) ? wordsOf(node) : undefined;
  // The question's words count only if its answer goes to an argument. A menu may speak of orders, and take anything.
  if (own && !plainArgs.has(state.at ?? '')) return false;
  return (
    text.length >= 14 &&
    asksForOtherNumber(
      own ??
        lastWordsIn(turn.state)
          .split(/[.!。\n]\s*(?=\S)/)
          .at(-1) ??
        '',
    )
  );
}

/** The text that the flow gets, with stand-ins. Undefined for credentials that belong in a form or on a link's page. */
export function screenMessage(turn: Turn, text: string, wasMasked: boolean): string | undefined {
  const { state } = turn;
  const { waitingFor, form } = state.card?.content ?? {};
  const isAtForm =
    !!state.offersLogin || waitingFor === 'login' || (waitingFor === 'context' && !!form?.some(hasSensitive));
  const question = state.lastQuestion?.id ?? '';
  // An operator may have written since the question, and the visitor may answer it all the same.
  const isAtSecretQuestion =
    !!turn.conversation.handoff && secretPlacesOf(turn.agent).questions.has(state.at ?? '');
  const mayBePassword = isAtForm || isAtSecretQuestion || state.nameTypedAfter === question;
  state.nameTypedAfter = isAtForm && !/\s/.test(text) && !isLabel(turn, text) ? question : undefined;
  const isSecret = wasMasked || state.expectsSecret || (mayBePassword && looksLikeCredentials(text));
  // On LINE and WhatsApp a secret counts only if it comes from the link's page.
  const hasLink = !!turn.participant.chat && awaitsSecret(turn.conversation);
  if (hasLink && wasMasked)
    return storeSecret(state, text, state.expectsSecret ? undefined : argsAskedFor(turn));
  if (isSecret && !isLabel(turn, text)) return isAtForm || hasLink ? undefined : storeSecret(state, text);
  if (fitsQuestion(turn, text)) return text;
  const asked = askedIn(turn, text);
  const known = [...asked, ...repeatedIn(turn, text)];
  if (known.length && isLabel(turn, text)) return text;
  if (hasLink && asked.length) return undefined;
  const askedFor = asked.length ? argsAskedFor(turn) : undefined;
  return replaceSecrets(text, (secret) => storeSecret(state, secret, askedFor), known);
}

/** For a message that has turned out to answer a secret question. Gives the stand-in for all of it. */
export function hideAnswer(turn: Turn, screened: string): string {
  const { state, typed } = turn;
  const secret = usableSecret(state, screened);
  if (secret) secret.askedFor = argsAskedFor(turn);
  if (!typed || masked(screened) === HIDDEN) return screened;
  const parts = standInsIn(screened);
  state.secrets = state.secrets?.filter(({ standIn }) => !parts.includes(standIn));
  const standIn = storeSecret(state, typed.text, argsAskedFor(turn));
  state.turns.at(-1)?.splice(0, 1, { role: 'user', text: standIn });
  forgetText(state, typed);
  if (typed.position !== undefined)
    turn.messages.mask({ kind: 'text', id: typed.id, from: 'visitor', text: HIDDEN }, typed.position);
  turn.messages.hasMasked = true;
  return standIn;
}
