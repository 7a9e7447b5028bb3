// One turn, from the visitor's input to the next wait.
import { type ChatEvent, Problem, type RunAgentInput } from '@wakil/contracts';
import { isJsonObject } from '@wakil/json';
import { HIDDEN } from '@wakil/placeholders';
import { problemOf } from '@wakil/service';
import { goOn, startFlow } from '../nodes/step-flow';
import { screenMessage } from '../secrets/screen-message';
import { masked } from '../secrets/stand-ins';
import { interruptOf } from './cards';
import { forgetText, noteHeard } from './heard';
import { beginTurn } from './history';
import { lockedMessages, lockedState } from './lock';
import { noticeIn } from './notices';
import { chatStateOf, type Parts, type Sitting } from './sitting';
import type { UserMessage } from './user-message';

export const SHOWN_MESSAGES = 200;

function isBehind({ state }: RunAgentInput, { held }: Sitting): boolean {
  if (!isJsonObject(state) || state.revision === undefined) return false;
  return state.revision !== held.revision || (state.conversationId ?? held.id) !== held.id;
}

/** False for credentials that were typed beside their form, which the flow does not get. */
function hear(turn: Sitting, message: UserMessage): boolean {
  if (!noteHeard(turn.state, message)) return true;
  const text = (turn.unread = screenMessage(turn, message.text, !!message.isSecret));
  const content = text === undefined ? HIDDEN : masked(text);
  turn.incoming = { ...message, position: turn.voice.place({ id: message.id, role: 'user', content }) };
  if (content !== message.text) {
    forgetText(turn.state, message);
    turn.unsaved.isMasked = true;
  }
  return text !== undefined;
}

/** A mock visitor logs in by resolving the card, and a changed draft starts its flow again. */
function preparePreview(turn: Sitting, { parties }: Parts): void {
  const { state, party, resume } = turn;
  if (!party.preview) return;
  const logsIn = state.card?.content.waitingFor === 'login' && resume?.status === 'resolved';
  const loggedIn = logsIn || (state.preview?.loggedIn ?? party.view.loggedIn);
  if (state.preview?.draft !== party.preview.digest) state.at = undefined;
  state.preview = { draft: party.preview.digest, loggedIn };
  turn.party = { ...party, view: parties.mockView(party.preview, loggedIn) };
}

async function showState(turn: Sitting, emit: (event: ChatEvent) => void, { store }: Parts): Promise<void> {
  const { held, party, unsaved } = turn;
  const form = party.view.isLocked ? lockedMessages(held.state.card) : [];
  if (form.length) emit({ type: 'MESSAGES_SNAPSHOT', messages: form });
  else if (unsaved.isMasked)
    emit({ type: 'MESSAGES_SNAPSHOT', messages: await store.messages(held.id, SHOWN_MESSAGES) });
  emit({ type: 'STATE_SNAPSHOT', snapshot: form.length ? lockedState(held.id) : chatStateOf(held, party) });
}

async function walkAndSave(
  turn: Sitting,
  input: RunAgentInput & { runId: string },
  message: UserMessage | undefined,
  emit: (event: ChatEvent) => void,
  parts: Parts,
): Promise<void> {
  const started = performance.now();
  const { threadId, runId } = input;
  const { id, state } = turn.held;
  const stored = state.length;
  emit({ type: 'RUN_STARTED', threadId, runId });
  const isForForm = message && !hear(turn, message);
  if (isBehind(input, turn)) {
    const messages = [
      ...(await parts.store.messages(id, SHOWN_MESSAGES, stored)),
      ...turn.unsaved.messages.values(),
    ];
    emit({ type: 'MESSAGES_SNAPSHOT', messages });
  }
  turn.resume = input.resume?.find(({ interruptId }) => interruptId === state.card?.content.interruptId);
  preparePreview(turn, parts);

  if (isForForm) turn.voice.say(noticeIn(turn.agent.language, 'useForm'));
  if (turn.unread !== undefined) beginTurn(state.turns, turn.unread);
  if (state.at) await goOn(turn);
  else if (!state.ended || turn.unread !== undefined) await startFlow(turn);

  const { used, failure, unsaved } = turn;
  const { inputTokens, outputTokens } = used;
  const durationMs = Math.round(performance.now() - started);
  if (unsaved.messages.size)
    unsaved.events.push({
      change: 'turn_taken',
      durationMs,
      inputTokens,
      outputTokens,
      errorCode: failure?.code,
    });
  if (turn.runner.mayHaveLostLogin && turn.visitor.loggedIn)
    turn.party = await parts.parties.refreshed(turn.party);
  await turn.save({ release: true });

  await showState(turn, emit, parts);
  const card = turn.state.card?.content;
  const outcome = card
    ? { type: 'interrupt' as const, interrupts: [interruptOf(card)] }
    : { type: 'success' as const };
  emit(
    failure && !card
      ? { type: 'RUN_ERROR', ...failure }
      : { type: 'RUN_FINISHED', threadId, runId, outcome, usage: used.model ? [used] : undefined },
  );
}

export async function takeTurn(...given: Parameters<typeof walkAndSave>): Promise<void> {
  const [turn] = given;
  try {
    await walkAndSave(...given);
  } catch (error) {
    if (!turn.runner.mayHaveWritten) throw error;
    // The failure's own words would ask the visitor to try again. The next turn reads the run's record.
    const { code } = problemOf(error, 'a turn of a conversation');
    const told = noticeIn(turn.agent.language, 'brokeOff');
    turn.voice.say(told, { errorCode: code });
    throw new Problem(code, told);
  }
}
