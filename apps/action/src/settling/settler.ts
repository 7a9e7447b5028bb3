import { Injectable, Logger } from '@nestjs/common';
import { AgentCalls } from '@wakil/agent-calls';
import { BackgroundJob, Batcher, describeError } from '@wakil/background';
import type { ReadRecord, VisitorLogin } from '@wakil/contracts';
import { Database, WITHOUT_FSYNC } from '@wakil/database';
import { type CompiledRead, type Policy, statusOf } from '@wakil/rules';
import { Replica } from '@wakil/service';
import { Reads } from '../engine/reads';
import { contextOf } from '../engine/visitor-calls';
import { RunEngine } from '../engine/run-engine';
import { Situations } from '../engine/situations';
import { Visitors } from '../engine/visitors';
import type { RunRecord, Settling } from '../steps/run-record';
import { settled, settlingFacts, stillOpen } from '../steps/settling';
import { isLeftBehind } from '../steps/whose-run';
import { OPENED, RunStore } from '../storage/run-store';
import type { RunRow } from '../storage/run.entity';

const EVERY_MS = 1000;
const AT_ONCE = 100;
/** While more are due than may be asked at once, room is left to gather for this long. */
const GATHER_MS = 20;
/** If its replica dies, another asks after this long. Asking twice does no harm. */
const LEASE_MS = 15_000;
/** Each change in the kind of answer is put on record, up to this many. */
const MAX_ANSWERS = 20;

const TAKE_DUE = `
  UPDATE action.runs SET ask_at = $2 WHERE id = ANY(ARRAY(
    SELECT id FROM action.runs WHERE ask_at <= $1 AND id <> ALL($3) ORDER BY ask_at LIMIT $4 FOR UPDATE SKIP LOCKED))
  RETURNING ${OPENED}, ${WITHOUT_FSYNC}`;
// A run that is locked is being saved, which sets its time too. Waiting for it could deadlock with that batch.
const ASK_AGAIN = `
  UPDATE action.runs SET ask_at = next.time FROM unnest($1::uuid[], $2::timestamptz[]) AS next (id, time)
  WHERE runs.id = next.id AND ask_at IS NOT NULL
    AND runs.id = ANY(ARRAY(SELECT id FROM action.runs WHERE id = ANY($1) FOR UPDATE SKIP LOCKED))
  RETURNING ${WITHOUT_FSYNC}`;

/** Asks each open write's status action how it ended. */
@Injectable()
export class Settler extends BackgroundJob {
  private readonly underWay = new Map<string, Promise<void>>();
  private readonly nextTimes = new Batcher<{ id: string; time: Date }>(
    (runs) => this.db.rows(ASK_AGAIN, [runs.map(({ id }) => id), runs.map(({ time }) => time)]),
    { maxWeight: AT_ONCE, weigh: () => 1 },
  );

  constructor(
    private readonly db: Database,
    private readonly store: RunStore,
    private readonly engine: RunEngine,
    private readonly situations: Situations,
    private readonly visitors: Visitors,
    private readonly reads: Reads,
    private readonly calls: AgentCalls,
    private readonly replica: Replica,
  ) {
    super('Settling');
  }

  /** Asks once, and gives the run as it then is. */
  async ask(run: RunRecord): Promise<RunRecord> {
    const policy = await this.policyOf(run);
    const read = policy?.settle?.read;
    if (!policy?.settle || !read) return run;
    const { record, login } = await this.read(run, policy, read);
    const facts = settlingFacts(run, policy, contextOf(run, login), record);
    const { status, decision } = statusOf(policy.settle, facts, !record.error);
    const findings = { checks: facts.checks({ [read.name]: record }, decision) };
    if (status)
      return this.engine.end(
        settled(run, { status, result: record.result }, `action:${read.actionId}`, findings),
      );

    const { lastAnswer, answers = 0, ...settling } = run.internal.settling as Settling;
    const answer = JSON.stringify([record.httpStatus, record.error?.code, decision?.fault]);
    if (answer === lastAnswer || answers >= MAX_ANSWERS) return run;
    const internal = { ...run.internal, settling: { ...settling, lastAnswer: answer, answers: answers + 1 } };
    return this.engine.end(stillOpen({ ...run, internal }, findings));
  }

  override async onModuleDestroy(): Promise<void> {
    await super.onModuleDestroy();
    await Promise.all(this.underWay.values());
  }

  protected async step(): Promise<number> {
    const [now, room] = [Date.now(), AT_ONCE - this.underWay.size];
    const values = [new Date(now), new Date(now + LEASE_MS), [...this.underWay.keys()], room];
    const due = await this.db.rows<RunRow>(TAKE_DUE, values);
    // None is waited for, so that a slow API holds up no other.
    for (const row of due)
      this.underWay.set(
        row.id,
        this.askInTurn(row).finally(() => this.underWay.delete(row.id)),
      );
    if (due.length < room) return EVERY_MS;
    await Promise.race(this.underWay.values());
    return GATHER_MS;
  }

  private async askInTurn(row: RunRow): Promise<void> {
    const { id } = row;
    try {
      const run = this.store.open(row);
      if (run.data.waitingFor !== 'result') return;
      const { everyMs } = (await this.ask(run)).internal.settling ?? {};
      if (everyMs) await this.nextTimes.add({ id, time: new Date(Date.now() + everyMs) });
    } catch (error) {
      Logger.warn(`The status of run ${id} could not be asked for: ${describeError(error)}`, 'Settling');
    }
  }

  /** The published one, so that a builder can mend a condition while runs wait. A deleted agent calls nothing. */
  private async policyOf(run: RunRecord): Promise<Policy | undefined> {
    const { agentId, agentVersion } = run.data;
    if (!run.internal.preview && agentVersion < (this.replica.find(agentId)?.since ?? Infinity))
      return undefined;
    const { policy } = await this.situations.currentTargetOf(run);
    return policy?.settle?.read ? policy : (await this.situations.targetOf(run)).policy;
  }

  private async read(
    run: RunRecord,
    policy: Policy,
    read: CompiledRead,
  ): Promise<{ record: ReadRecord; login?: VisitorLogin }> {
    const reply = { result: run.personal.result, httpStatus: run.data.httpStatus };
    const make = async (login?: VisitorLogin) => {
      const facts = settlingFacts(run, policy, contextOf(run, login), reply);
      return { login, ...(await this.reads.make(read, { run, policy, facts, login })) };
    };
    const needsLogin =
      this.calls.find(policy.agent, read.actionId).action.private || policy.settle?.needs.includes('context');
    const visitor = needsLogin ? await this.visitors.of(run) : undefined;
    // Never with the login of whoever has the session now.
    const login = isLeftBehind(run, visitor) ? undefined : visitor?.login;
    const first = login?.isStale ? undefined : await make(login);
    if (!login || first?.isStale === false) return first ?? make();
    const refreshed = await this.visitors.refresh(run.data.sessionId as string, login);
    return make(refreshed.visitor?.login?.id === login.id ? refreshed.visitor.login : undefined);
  }
}
