import {
  type Ask,
  type ChatRun,
  ERROR_CODES,
  Problem,
  type RunMove,
  type RunPreview,
  sessionActionIds,
} from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import type { Transport } from '@wakil/messaging';
import { hideSensitive } from '@wakil/placeholders';
import { type AgentCall, type AgentCalls, changesSomething, cardOf } from '@wakil/service';
import type { Limits } from '@wakil/settings';
import { newId } from '@wakil/sealing';
import type { Conversation } from '../storage/conversation';
import type { Party } from './party';
import { moveFor } from './run-move';
import type { Turn } from './turn';

/** Beyond the calls' own timeouts: for the question and its answer to travel. */
const TRANSIT_MS = 5000;

export interface RunnerParts {
  transport: Transport;
  calls: AgentCalls;
  limits: Limits;
}

interface Sitting extends Turn {
  readonly party: Party;
  readonly held: Conversation;
  checkpoint(): Promise<void>;
}

export interface Ran {
  run: ChatRun;
  target: AgentCall;
}

/** A turn's way to the action service. It keeps the run's card up to date. */
export class Runner {
  constructor(
    private readonly turn: Sitting,
    private readonly parts: RunnerParts,
  ) {}

  async start(actionId: string, args: JsonObject): Promise<Ran> {
    const { turn } = this;
    const target = this.parts.calls.find(turn.agent, actionId);
    const id = newId();
    turn.debug({ kind: 'call', actionId, args: hideSensitive(target.call.args, args) });
    turn.state.run = { id, actionId };
    // So that after a crash the next turn looks this run up, and does not make it again.
    if (changesSomething(target)) await turn.checkpoint();
    const { id: conversationId, agentId, agentVersion, sessionId } = turn.held;
    const { caller, view } = turn.party;
    const ids = { id, conversationId, agentId, agentVersion, sessionId, actionId };
    const question: Ask<'action.start'> = {
      ...ids,
      args,
      caller,
      stay: view.stay,
      preview: this.previewOf(actionId),
    };
    return this.settle(
      id,
      target,
      this.parts.transport.ask('action.start', question, this.deadlineFor(target)),
    );
  }

  /** Does what the visitor asked of the run that waits. */
  async resume(): Promise<Ran> {
    const { state, resume, unread, agent, party } = this.turn;
    const { id, actionId } = state.run as NonNullable<typeof state.run>;
    const target = this.parts.calls.find(agent, actionId);
    const ask = (move: RunMove) => {
      const question = { ...move, id, caller: party.caller, context: this.previewOf(actionId)?.context };
      return this.parts.transport.ask('action.move', question, this.deadlineFor(target));
    };
    const moved = ask(moveFor(state.card?.content, resume, unread !== undefined));
    // A message never waits behind a card.
    const last = moved.then((run) =>
      run.status === 'waiting' && unread !== undefined ? ask({ move: 'cancel' }) : run,
    );
    return this.settle(id, target, last);
  }

  private async settle(id: string, target: AgentCall, answer: Promise<ChatRun>): Promise<Ran> {
    const { turn } = this;
    const run = await answer.catch((error: unknown): ChatRun => {
      // Only the run's record can say what became of a write, and the next turn reads it.
      const mayHaveRun =
        error instanceof Problem &&
        ERROR_CODES[error.code].status >= 500 &&
        (changesSomething(target) || turn.state.card);
      if (!(error instanceof Problem) || mayHaveRun) throw error;
      return {
        id,
        revision: 0,
        status: 'error',
        args: {},
        durationMs: 0,
        error: { code: error.code, message: error.message },
        // A card can outlast the action service's copy of its run.
        outcomeUnknown: (error.code === 'not_found' && turn.state.card?.content.isWrite) || undefined,
      };
    });
    const { status, waitingFor, result, error } = run;
    turn.debug({ kind: 'result', actionId: target.action.id, status, waitingFor, result, error });
    if (status === 'waiting' || turn.state.card || (run.revision && changesSomething(target)))
      turn.voice.showCard(cardOf(run, target));
    if (status !== 'waiting') turn.state.run = undefined;
    // The question led somewhere after all.
    if (target.action.type !== 'knowledge' && status !== 'error') turn.unsaved.unanswered = undefined;
    return { run, target };
  }

  /** A private run may have to refresh its token and try again. */
  private deadlineFor({ action, call }: AgentCall): number {
    return (call.timeoutMs ?? this.parts.limits.actionTimeoutMs) * (action.private ? 3 : 1) + TRANSIT_MS;
  }

  private previewOf(actionId: string): RunPreview | undefined {
    const { preview, view } = this.turn.party;
    if (!preview) return undefined;
    const { draft, visitor, mocks } = preview;
    const needed = [actionId, ...sessionActionIds(draft)];
    return {
      agent: { ...draft, actions: draft.actions?.filter(({ id }) => needed.includes(id)) },
      context: view.loggedIn ? (visitor?.context ?? {}) : undefined,
      mock: mocks?.find(({ action }) => action === actionId),
    };
  }
}
