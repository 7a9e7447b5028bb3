import { Injectable } from '@nestjs/common';
import { type AgentCall, AgentCalls, cardOf } from '@wakil/agent-calls';
import type { ChatRun, RunMove } from '@wakil/contracts';
import { Transport } from '@wakil/messaging';
import { Replica } from '@wakil/service';
import type { CardAnswer } from '../current-turn/input';
import type { Turn } from '../current-turn/turn';
import type { DeferredRun } from '../state/state';
import { needsVisitor, newsOf } from './news-of-run';
import { isOpen } from './run-report';
import { Runs } from './runs';

function moveFor({ answer, waitId }: CardAnswer, { card }: DeferredRun): RunMove {
  if (answer === 'cancel' || answer === 'no') return { move: 'cancel' };
  const isYes =
    answer === 'yes' && card.content.waitingFor === 'confirmation' && card.content.interruptId === waitId;
  return isYes ? { move: 'confirm', revision: Number(waitId.split('.')[1]) } : { move: 'follow' };
}

/** The runs that a conversation has gone on from. `answer` and `catchUp` say whether the visitor was told an outcome. */
@Injectable()
export class DeferredRuns {
  constructor(
    private readonly runs: Runs,
    private readonly calls: AgentCalls,
    private readonly replica: Replica,
    private readonly transport: Transport,
  ) {}

  /** Does what the visitor has pressed, if that is on the card of one of these. */
  async answer(turn: Turn, input: CardAnswer): Promise<boolean> {
    const deferred = turn.state.deferredRuns?.find(({ id }) => input.waitId.startsWith(`${id}.`));
    const target = deferred && (await this.targetOf(turn, deferred));
    if (!deferred || !target) return false;
    const move = moveFor(input, deferred);
    turn.mayHaveWritten ||= move.move !== 'cancel';
    return this.note(turn, deferred, target, await this.runs.move(turn, deferred.id, target, move));
  }

  /** `isQuiet` brings only the cards up to date, for a visitor who has left. */
  async catchUp(turn: Turn, { isQuiet = false } = {}): Promise<boolean> {
    let hasTold = false;
    for (const deferred of turn.state.deferredRuns ?? []) {
      const target = await this.targetOf(turn, deferred);
      const read = await this.transport.ask('action.read', { id: deferred.id });
      // A preview's run gets the mocks as they are now, and its status is asked of them.
      const isMocked = target && turn.participant.preview && read?.status === 'waiting';
      const run = isMocked ? await this.runs.move(turn, deferred.id, target, { move: 'follow' }) : read;
      if (run && target) hasTold = this.note(turn, deferred, target, run, isQuiet) || hasTold;
      else this.replace(turn, deferred, undefined);
    }
    return hasTold;
  }

  /** Whether the run at which the conversation waits has been deferred without its knowing. */
  async hasLostCurrent({ state, visitor }: Turn): Promise<boolean> {
    if (!state.run || visitor.isLocked) return false;
    return !!(await this.transport.ask('action.read', { id: state.run.id }))?.deferred;
  }

  private note(turn: Turn, deferred: DeferredRun, target: AgentCall, run: ChatRun, isQuiet = false): boolean {
    const { state, messages, agent } = turn;
    const before = deferred.card;
    const content = cardOf(run, target);
    if (JSON.stringify(content) === JSON.stringify(before.content)) return false;
    const { status, waitingFor, result, error, refusedBy } = run;
    turn.debug({ kind: 'result', actionId: deferred.actionId, status, waitingFor, result, error, refusedBy });
    const news = isQuiet ? undefined : newsOf(run, before.content, agent.language);
    // A card that asks must be in sight, so it takes over from the old one at the end of the transcript.
    const movesDown = !!news && needsVisitor(run);
    const voided = {
      ...before.content,
      status: 'cancelled' as const,
      waitingFor: undefined,
      interruptId: undefined,
    };
    let card = messages.placeCard(movesDown ? voided : content, before);
    if (news) turn.sayPlain(news);
    if (movesDown) card = messages.placeCard(content, { id: `${run.id}.${run.revision}` });
    this.replace(turn, deferred, isOpen(run) ? { ...deferred, card } : undefined);

    const others = state.unknownWrites?.filter(({ id }) => id !== deferred.actionId) ?? [];
    const isAnyUnknown = state.deferredRuns?.some(
      (other) =>
        other.actionId === deferred.actionId &&
        other.card.content.outcomeUnknown &&
        !other.card.content.waitingFor,
    );
    state.unknownWrites = isAnyUnknown ? [...others, { id: deferred.actionId, name: content.name }] : others;
    return !!news && !movesDown;
  }

  private replace({ state }: Turn, old: DeferredRun, now: DeferredRun | undefined): void {
    state.deferredRuns = state.deferredRuns?.flatMap((one) => (one === old ? (now ?? []) : one));
  }

  /** Undefined in a preview whose draft has lost the action. */
  private async targetOf(
    turn: Turn,
    { actionId, agentVersion }: DeferredRun,
  ): Promise<AgentCall | undefined> {
    const { agent } = agentVersion
      ? await this.replica.version(turn.conversation.agentId, agentVersion)
      : turn;
    return agent.actions?.some(({ id }) => id === actionId) ? this.calls.find(agent, actionId) : undefined;
  }
}
