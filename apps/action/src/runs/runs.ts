import { Injectable } from '@nestjs/common';
import { AgentCalls } from '@wakil/agent-calls';
import {
  actorOf,
  type Caller,
  faultAt,
  type NewRun,
  Problem,
  requireGrant,
  sessionActionIds,
} from '@wakil/contracts';
import { VisitorLimits } from '@wakil/limits';
import { because, type Reason } from '@wakil/phrases';
import { withDeclaredShapes } from '@wakil/placeholders';
import { newId } from '@wakil/sealing';
import { Replica } from '@wakil/service';
import { RunEngine } from '../engine/run-engine';
import { Visitors } from '../engine/visitors';
import { type PreviewNow, withPreviewNow } from '../steps/previews';
import { DEFERRING_WAITS, ended, type RunRecord, type Visitor } from '../steps/run-record';
import { requireMayEnd } from '../steps/waits';
import { mayStartDirectly } from '../steps/who-may-start';
import { isCallers, isLeftBehind, isLockedAway } from '../steps/whose-run';
import { RunStore } from '../storage/run-store';
import { Idempotency } from './idempotency';
import { newRun } from './new-run';

const forbidden = (path: string, reason: Reason) => Problem.of('forbidden', [faultAt(path, reason)]);

function sessionOf({ agentId, sessionId }: NewRun, caller: Caller): string | undefined {
  if (caller.kind !== 'visitor') {
    if (sessionId) requireGrant(caller, 'sessions');
    return sessionId;
  }
  if (agentId !== caller.agentId) throw forbidden('agentId', because('run.not_own_agent'));
  if (sessionId && sessionId !== caller.id) throw forbidden('sessionId', because('run.not_own_session'));
  return caller.id;
}

/** What callers can do with runs. Each method gives the run once it has ended or waits. */
@Injectable()
export class Runs {
  constructor(
    private readonly engine: RunEngine,
    private readonly store: RunStore,
    private readonly calls: AgentCalls,
    private readonly replica: Replica,
    private readonly visitors: Visitors,
    private readonly idempotency: Idempotency,
    private readonly limits: VisitorLimits,
  ) {}

  async start(
    request: NewRun,
    caller: Caller,
    { idempotencyKey, isOverMcp }: { idempotencyKey?: string; isOverMcp?: boolean },
  ): Promise<RunRecord> {
    // Before any check, so that a retry gets its run even if the agent has changed since.
    const knownId =
      idempotencyKey === undefined
        ? undefined
        : await this.idempotency.runFor(idempotencyKey, request, caller);
    if (knownId && (await this.store.find(knownId))) return this.get(knownId, caller);

    const { run, visitor } = await this.admit(request, caller);
    if (isOverMcp) run.internal.isOverMcp = true;
    if (idempotencyKey)
      run.data.id = (await this.idempotency.runFor(idempotencyKey, request, caller, run.data.id)) as string;
    const isShared = Boolean(idempotencyKey);
    run.isUnshared = !isShared;
    return this.limits.inFlight(caller, () => this.engine.advance(run, visitor, { isShared }));
  }

  async get(id: string, caller: Caller): Promise<RunRecord> {
    return this.engine.follow((await this.findFor(id, caller)).run);
  }

  /** Single-use: of any number of confirmations one sends the request, and all get its outcome. */
  async confirm(
    id: string,
    caller: Caller,
    shownRevision?: number,
    preview?: PreviewNow,
  ): Promise<RunRecord> {
    const { run: found, visitor } = await this.findFor(id, caller);
    const run = withPreviewNow(found, preview && { ...preview, context: found.internal.preview?.context });
    requireMayEnd('confirmation', run, caller);
    const { waitingFor, revision } = run.data;
    const hasHadYes = !waitingFor || DEFERRING_WAITS.includes(waitingFor);
    if (hasHadYes || (shownRevision ?? revision) !== revision) return this.engine.follow(run);
    if (waitingFor !== 'confirmation')
      throw new Problem('conflict', because('run.waits_for_other', { waitingFor }));
    const confirmed = { ...run, data: { ...run.data, confirmedBy: actorOf(caller) } };
    return this.engine.advance(confirmed, visitor ?? (await this.visitors.of(run)));
  }

  /** A run that has been sent, or has ended, is not changed: its status tells whether the cancel came in time. */
  async cancel(id: string, caller: Caller): Promise<RunRecord> {
    let run = await this.get(id, caller);
    while (run.data.status === 'waiting' && run.data.waitingFor !== 'result')
      run = await this.engine.end(ended(run, { status: 'cancelled' }));
    return run;
  }

  /** A new run, not yet on record, or a refusal. */
  private async admit(request: NewRun, caller: Caller): Promise<{ run: RunRecord; visitor: Visitor }> {
    const { agentId, actionId } = request;
    const sessionId = sessionOf(request, caller);
    const { agent, version } = this.replica.published(agentId);
    if (sessionActionIds(agent).includes(actionId))
      throw forbidden('actionId', because('run.session_action'));
    const target = this.calls.published(agentId, actionId);
    if (!mayStartDirectly(caller, agent, target.action))
      throw forbidden('actionId', because('run.not_direct'));
    await this.limits.admitArgs(caller, request.args);
    const args = this.calls.checkArgs(target, withDeclaredShapes(target.call.args, request.args ?? {}));

    // A visitor's token has already shown whose session it is, so their public run asks nobody.
    const visitor =
      target.action.private || caller.kind !== 'visitor' ? await this.visitors.in(sessionId) : undefined;
    if (visitor === null)
      throw Problem.of('not_found', [faultAt('sessionId', because('run.no_such_session'))]);
    if (visitor && visitor.agentId !== agentId)
      throw forbidden('sessionId', because('run.other_agents_session'));
    const ids = { id: newId(), agentId, agentVersion: version, actionId, sessionId, stay: visitor?.stay };
    return { run: newRun(ids, target, args, caller, visitor), visitor };
  }

  async findFor(id: string, caller: Caller): Promise<{ run: RunRecord; visitor?: Visitor }> {
    return this.shownTo(caller, await this.store.find(id));
  }

  /** The run, if it is this caller's to see. Somebody else's looks like none at all. */
  async shownTo(caller: Caller, run?: RunRecord): Promise<{ run: RunRecord; visitor?: Visitor }> {
    if (run && isCallers(run, caller)) {
      const visitor = caller.kind === 'visitor' ? await this.visitors.in(caller.id) : undefined;
      if (!isLeftBehind(run, visitor) && !isLockedAway(run, visitor)) return { run, visitor };
      // Of an earlier login's runs, the session shows only those that tell nothing of it.
      if (run.data.status === 'waiting') run = await this.engine.advance(run, visitor);
      if (run.data.status === 'cancelled') return { run };
      if (run.data.waitingFor === 'login') return { run, visitor };
    }
    throw new Problem('not_found', because('run.not_found'));
  }
}
