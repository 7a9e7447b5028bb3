// One turn, from the visitor's input to the next wait.
import type { ChatEvent, RunAgentInput } from '@wakil/contracts';
import { isJsonObject } from '@wakil/json';
import { goOn, startFlow } from '../nodes/step-flow';
import { interruptOf } from './cards';
import { beginTurn } from './history';
import { chatStateOf, type Parts, type Sitting } from './sitting';
import type { UserMessage } from './user-message';

export const SHOWN_MESSAGES = 200;
const HEARD_MESSAGES = 20;

function isBehind({ state }: RunAgentInput, { held }: Sitting): boolean {
  if (!isJsonObject(state) || state.revision === undefined) return false;
  return state.revision !== held.revision || (state.conversationId ?? held.id) !== held.id;
}

function hear(turn: Sitting, { id, text, digest }: UserMessage): void {
  const { state } = turn;
  if (state.heard.includes(digest)) return;
  state.heard = [...state.heard, digest].slice(-HEARD_MESSAGES);
  turn.unread = text;
  turn.voice.place({ id, role: 'user', content: text });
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

export async function takeTurn(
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
  if (message) hear(turn, message);
  if (isBehind(input, turn)) {
    const messages = [
      ...(await parts.store.messages(id, SHOWN_MESSAGES, stored)),
      ...turn.unsaved.messages.values(),
    ];
    emit({ type: 'MESSAGES_SNAPSHOT', messages });
  }
  turn.resume = input.resume?.find(({ interruptId }) => interruptId === state.card?.content.interruptId);
  preparePreview(turn, parts);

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
  await turn.save({ release: true });

  emit({ type: 'STATE_SNAPSHOT', snapshot: chatStateOf(turn.held, turn.party) });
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
