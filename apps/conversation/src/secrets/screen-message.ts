// A visitor's message loses its secrets before anything else sees it.
import { flowOf, foldChoice, stepsOf } from '@wakil/flow';
import { compilePattern, HIDDEN } from '@wakil/placeholders';
import { forgetText } from '../turns/heard';
import type { Turn } from '../turns/turn';
import { SECRET_WORD } from './labelled-secrets';
import { looksLikeCredentials, replaceSecrets } from './recognise';
import { hasSensitive } from './secret-args';
import { secretPlacesOf } from './secret-places';
import { hold, masked, standInsIn } from './stand-ins';

const isLabel = ({ agent }: Turn, text: string, folded = foldChoice(text)) =>
  flowOf(agent).nodes.some(
    (node) => node.type === 'question' && node.choices?.some(({ label }) => foldChoice(label) === folded),
  );

function assistantAskedForOne({ agent, state }: Turn): boolean {
  if (!secretPlacesOf(agent).hasTool) return false;
  const node = stepsOf(flowOf(agent)).get(state.at ?? '')?.node;
  const last = state.turns.at(-1)?.at(-1);
  const isOwnQuestion = node?.type === 'question' && !!node.text;
  if (isOwnQuestion || last?.role !== 'assistant') return false;
  const sentences = last.text
    .trim()
    .slice(-400)
    .split(/(?<=[.!?]\s|[。？\n])/);
  return SECRET_WORD.test(sentences.findLast((sentence) => /[?？]/.test(sentence)) ?? sentences.at(-1) ?? '');
}

/** The builder has said what its own numbers look like, and this is one, though it could be a card's. */
function fitsQuestion({ agent, state }: Turn, text: string): boolean {
  const pattern = secretPlacesOf(agent).patterns.get(state.at ?? '');
  return pattern !== undefined && /^[\d -]+$/.test(text) && !!compilePattern(pattern)?.test(text);
}

/** The text that the flow gets, with stand-ins. Undefined for credentials that belong in the form that waits. */
export function screenMessage(turn: Turn, text: string, wasMasked: boolean): string | undefined {
  const { state } = turn;
  const { waitingFor, form } = state.card?.content ?? {};
  const isAtForm = waitingFor === 'login' || (waitingFor === 'context' && !!form?.some(hasSensitive));
  const question = state.lastQuestion?.id ?? '';
  const mayBePassword = isAtForm || state.nameTypedAfter === question || assistantAskedForOne(turn);
  state.nameTypedAfter = isAtForm && !/\s/.test(text) && !isLabel(turn, text) ? question : undefined;
  if (
    (wasMasked || state.expectsSecret || (mayBePassword && looksLikeCredentials(text))) &&
    !isLabel(turn, text)
  )
    return isAtForm ? undefined : hold(state, text);
  return fitsQuestion(turn, text) ? text : replaceSecrets(text, (secret) => hold(state, secret));
}

/** For a message that has turned out to answer a secret question. Gives the stand-in for all of it. */
export function hideAnswer(turn: Turn, screened: string): string {
  const { state, incoming, unsaved } = turn;
  if (!incoming || masked(screened) === HIDDEN) return screened;
  const parts = standInsIn(screened);
  state.secrets = state.secrets?.filter(({ standIn }) => !parts.includes(standIn));
  const standIn = hold(state, incoming.text);
  state.turns.at(-1)?.splice(0, 1, { role: 'user', text: standIn });
  forgetText(state, incoming);
  if (incoming.position !== undefined)
    turn.voice.place({ id: incoming.id, role: 'user', content: HIDDEN }, incoming.position);
  unsaved.isMasked = true;
  return standIn;
}
