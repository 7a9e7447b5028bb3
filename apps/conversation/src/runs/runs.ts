import { Injectable } from '@nestjs/common';
import { type AgentCall, AgentCalls, changesSomething, withSensitive } from '@wakil/agent-calls';
import {
  type Ask,
  asksFirst,
  type ChatRun,
  ERROR_CODES,
  type Failure,
  Problem,
  type RunMove,
  type RunPreview,
  sessionActionIds,
} from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import { Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { hideSensitive, withDeclaredShapes } from '@wakil/placeholders';
import { readActionIds } from '@wakil/rules';
import { newId } from '@wakil/sealing';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { Turn } from '../current-turn/turn';
import { refuseMadeUpIds } from '../grounding/made-up-ids';
import { channelOf, type Participant } from '../participants/participant';
import { maskFaults } from '../secrets/masked-args';
import { withSecrets } from '../secrets/secret-args';
import type { State } from '../state/state';
import { TurnStore } from '../storage/turn-store';
import { Versions } from '../versions/versions';
import { noteRun } from './note-run';
import { moveFor } from './run-move';
import { holdsConversation, type RunReport } from './run-report';
import { withShownError } from './shown-error';

/** Added to a call's own timeout, for the question and its answer to travel. */
const TRANSIT_MS = 5000;

const SECRET_FAULTS = { gone: 'conversation.secret_gone', exposed: 'conversation.secret_exposed' } as const;

function previewOf({ preview, view }: Participant, actionId: string): RunPreview | undefined {
  if (!preview) return undefined;
  const { draft, visitor, mocks } = preview;
  const action = draft.actions?.find(({ id }) => id === actionId);
  const needed = [actionId, ...(action ? readActionIds(action) : []), ...sessionActionIds(draft)];
  return {
    agent: { ...draft, actions: draft.actions?.filter(({ id }) => needed.includes(id)) },
    context: view.loggedIn ? (visitor?.context ?? {}) : undefined,
    mocks: mocks?.filter((mock) => needed.includes(mock.action)),
  };
}

const lacksPage = ({ participant }: Turn, { action }: AgentCall) =>
  action.type === 'page' && !!channelOf(participant);

/** A refusal, in the form of a run that failed. */
const refusedRun = (id: string, { code, message, reason }: Failure): ChatRun => ({
  id,
  revision: 0,
  status: 'error',
  args: {},
  durationMs: 0,
  error: { code, message, reason },
});

/** Gives the error if it is a refusal. Anything else is thrown again, and so ends the turn. */
function refusalIn(error: unknown, turn: Turn, target: AgentCall): Problem {
  if (!(error instanceof Problem)) throw error;
  // The action service may have made the run before it failed. The next turn reads the run's record to find out.
  if (ERROR_CODES[error.code].status >= 500 && (changesSomething(target) || turn.state.card)) throw error;
  return error;
}

/** A turn's way to the action service. */
@Injectable()
export class Runs {
  constructor(
    private readonly transport: Transport,
    private readonly calls: AgentCalls,
    private readonly replica: Replica,
    private readonly versions: Versions,
    private readonly turnStore: TurnStore,
    private readonly settings: Settings,
  ) {}

  /** Of these actions, those that a model may be offered: none that is the session's own, stopped, removed or out of the channel's reach. */
  offerable(turn: Turn, ids: string[]): AgentCall[] {
    const stopped = this.replica.find(turn.conversation.agentId)?.stopped ?? [];
    const withheld = new Set([...sessionActionIds(turn.agent), ...(turn.participant.preview ? [] : stopped)]);
    return [...new Set(ids)]
      .filter((id) => !withheld.has(id) && !this.versions.isRemoved(turn, id))
      .map((id) => this.calls.find(turn.agent, id))
      .filter((target) => !lacksPage(turn, target));
  }

  /** `byModel` is the part of the arguments that a model supplied. */
  async start(turn: Turn, actionId: string, given: JsonObject, byModel: JsonObject = {}): Promise<RunReport> {
    const target = this.calls.find(turn.agent, actionId);
    const id = newId();
    const { args, used, sensitive, fault } = withSecrets(turn.state, target, given);
    turn.debug({
      kind: 'call',
      actionId,
      args: hideSensitive(withSensitive(target, sensitive).call.args, args),
    });
    const refuse = (failure: Failure) => this.report(turn, target, refusedRun(id, failure));
    if (this.versions.isRemoved(turn, actionId))
      return refuse(new Problem('action_stopped', because('run.action_removed', { actionId })));
    if (lacksPage(turn, target)) return refuse(new Problem('action_stopped', because('channel.page_action')));
    const masks = maskFaults(target, given);
    if (masks.length) return refuse(Problem.of('invalid_definition', masks));
    if (fault) {
      const problem = new Problem(
        'invalid_arguments',
        because(SECRET_FAULTS[fault.reason], { standIn: fault.standIn }),
      );
      return { ...refuse(problem), secretFault: fault };
    }
    const madeUp = refuseMadeUpIds(turn, target, withDeclaredShapes(target.call.args, byModel));
    if (madeUp) return { ...refuse(madeUp.error), madeUp };
    turn.state.run = { id, actionId };
    // A write's id is stored first, so that after a crash the next turn looks the run up and does not make it again.
    if (changesSomething(target)) await this.turnStore.checkpoint(turn);
    const { id: conversationId, agentId, agentVersion, sessionId } = turn.conversation;
    const question: Ask<'action.start'> = {
      ...{ id, conversationId, agentId, agentVersion, sessionId, actionId, args, sensitive },
      caller: turn.participant.caller,
      stay: turn.visitor.stay,
      preview: previewOf(turn.participant, actionId),
    };
    turn.mayHaveWritten ||= changesSomething(target) && !asksFirst(target.action);
    const run = await this.transport
      .ask('action.start', question, this.deadlineFor(target))
      .catch((error: unknown) => refusedRun(id, refusalIn(error, turn, target)));
    // Arguments that were refused made no run, so their secrets are still unused.
    for (const secret of turn.state.secrets ?? [])
      secret.isUsed ||= run.revision > 0 && used.includes(secret.standIn);
    return this.report(turn, target, run);
  }

  /** Does what the turn's input asks of the run that waits. */
  async resume(turn: Turn): Promise<RunReport> {
    const { state, cardInput, agent } = turn;
    const { id, actionId } = state.run as NonNullable<State['run']>;
    const target = this.calls.find(agent, actionId);
    const hasMessage = turn.unread !== undefined;
    const ask = (move: RunMove) => this.move(turn, id, target, move);
    turn.mayHaveWritten ||= changesSomething(target);
    const wanted = moveFor(state.card?.content, cardInput, hasMessage);
    // The yes may have been given elsewhere, or in a turn that broke off. A message does not withdraw that.
    const isOnlyMessage = wanted.move === 'cancel' && !cardInput && !!target.action.approval;
    const run = await ask(isOnlyMessage ? { move: 'peek' } : wanted)
      // The visitor's message must be answered now, so a run that would show a further card is cancelled.
      .then((moved) => (holdsConversation(moved) && hasMessage ? ask({ move: 'cancel' }) : moved))
      .catch((error: unknown): ChatRun => {
        const refusal = refusalIn(error, turn, target);
        // A conversation can outlast the action service's record of its run. Nobody then knows how a write ended.
        const isLostWrite = refusal.code === 'not_found' && changesSomething(target);
        return { ...refusedRun(id, refusal), outcomeUnknown: isLostWrite || undefined };
      });
    return this.report(turn, target, run);
  }

  move({ participant }: Turn, id: string, target: AgentCall, move: RunMove): Promise<ChatRun> {
    const preview = previewOf(participant, target.action.id);
    const question = {
      ...move,
      id,
      caller: participant.caller,
      preview: preview && { context: preview.context, mocks: preview.mocks },
    };
    return this.transport.ask('action.move', question, this.deadlineFor(target));
  }

  private report(turn: Turn, target: AgentCall, run: ChatRun): RunReport {
    noteRun(turn, { run, target });
    return { run: withShownError(run), target };
  }

  /** A private run may have to refresh its token and try again. Each lookup may wait for the one before. */
  private deadlineFor({ agent, action }: AgentCall): number {
    const callsMs = [action.id, ...readActionIds(action)]
      .map((id) => this.calls.find(agent, id).call.timeoutMs ?? this.settings.limits.actionTimeoutMs)
      .reduce((sum, ms) => sum + ms);
    return callsMs * (action.private ? 3 : 1) + TRANSIT_MS;
  }
}
