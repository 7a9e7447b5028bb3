import { type AgentCall, type AgentCalls, cardOf, changesSomething, withSensitive } from '@wakil/agent-calls';
import {
  type Ask,
  asksFirst,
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
import { newId } from '@wakil/sealing';
import type { Limits } from '@wakil/settings';
import { maskFaults } from '../secrets/masked-args';
import { type SecretFault, withSecrets } from '../secrets/secret-args';
import type { Conversation } from '../storage/conversation';
import type { Party } from './party';
import { moveFor } from './run-move';
import type { Turn } from './turn';
import { noteWrite } from './writes';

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
  isRemoved(actionId: string): boolean;
  checkpoint(): Promise<void>;
}

export interface Ran {
  run: ChatRun;
  target: AgentCall;
  /** Why it was not started. */
  secretFault?: SecretFault;
}

const SECRET_FAULTS: Record<SecretFault['reason'], string> = {
  gone: 'stands for a value that is no longer held. The visitor must give it again.',
  exposed: 'stands for a secret, which only an argument that is marked `sensitive` can take.',
};

/** A turn's way to the action service. It keeps the run's card up to date. */
export class Runner {
  /** A write may have left in this turn. */
  mayHaveWritten = false;
  /** The API may have rejected the visitor's token in this turn. */
  mayHaveLostLogin = false;

  constructor(
    private readonly turn: Sitting,
    private readonly parts: RunnerParts,
  ) {}

  async start(actionId: string, given: JsonObject): Promise<Ran> {
    const { turn } = this;
    const target = this.parts.calls.find(turn.agent, actionId);
    const id = newId();
    const { args, used, sensitive, fault } = withSecrets(turn.state, target, given);
    turn.debug({
      kind: 'call',
      actionId,
      args: hideSensitive(withSensitive(target, sensitive).call.args, args),
    });
    const refuse = (problem: Problem) => this.settle(id, target, Promise.reject(problem));
    if (turn.isRemoved(actionId))
      return refuse(new Problem('action_stopped', `The action "${actionId}" was removed.`));
    const masks = maskFaults(target, given);
    if (masks.length) return refuse(Problem.of('invalid_definition', masks));
    if (fault) {
      const problem = new Problem('invalid_arguments', `${fault.standIn} ${SECRET_FAULTS[fault.reason]}`);
      return { ...(await refuse(problem)), secretFault: fault };
    }
    turn.state.run = { id, actionId };
    // So that after a crash the next turn looks this run up, and does not make it again.
    if (changesSomething(target)) await turn.checkpoint();
    const { id: conversationId, agentId, agentVersion, sessionId } = turn.held;
    const { caller, view } = turn.party;
    const ids = { id, conversationId, agentId, agentVersion, sessionId, actionId };
    const question: Ask<'action.start'> = {
      ...ids,
      args,
      sensitive,
      caller,
      stay: view.stay,
      preview: this.previewOf(actionId),
    };
    this.mayHaveWritten ||= changesSomething(target) && !asksFirst(target.action);
    const answer = this.parts.transport.ask('action.start', question, this.deadlineFor(target));
    const ran = await this.settle(id, target, answer);
    // Arguments that were refused made no run.
    for (const secret of turn.state.secrets ?? [])
      secret.isUsed ||= ran.run.revision > 0 && used.includes(secret.standIn);
    return ran;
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
    this.mayHaveWritten ||= changesSomething(target);
    const moved = ask(moveFor(state.card?.content, resume, unread !== undefined));
    // A message never waits behind a card.
    const last = moved.then((run) =>
      run.status === 'waiting' && unread !== undefined ? ask({ move: 'cancel' }) : run,
    );
    return this.settle(id, target, last, changesSomething(target));
  }

  private async settle(
    id: string,
    target: AgentCall,
    answer: Promise<ChatRun>,
    isEarlierWrite = false,
  ): Promise<Ran> {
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
        // A conversation can outlast the action service's copy of its run.
        outcomeUnknown: (error.code === 'not_found' && isEarlierWrite) || undefined,
      };
    });
    const { status, waitingFor, result, error } = run;
    const shown = turn.state.card?.content;
    this.mayHaveLostLogin ||= !!target.action.private && (waitingFor === 'login' || !!error);
    turn.debug({ kind: 'result', actionId: target.action.id, status, waitingFor, result, error });
    if (
      status === 'waiting' ||
      turn.state.card ||
      ((run.revision || run.outcomeUnknown) && changesSomething(target))
    )
      turn.voice.showCard(cardOf(run, target));
    if (status !== 'waiting') turn.state.run = undefined;
    // The question led somewhere after all.
    if (target.action.type !== 'knowledge' && status !== 'error') turn.unsaved.unanswered = undefined;
    noteWrite(turn, { run, target }, shown);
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
