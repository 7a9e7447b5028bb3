import { Controller } from '@nestjs/common';
import { AgentCalls, withSensitive } from '@wakil/agent-calls';
import { type Ask, type ChatRun, Problem } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { VisitorLimits } from '@wakil/limits';
import { Answers } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { Replica } from '@wakil/service';
import { RunEngine } from '../engine/run-engine';
import { Visitors } from '../engine/visitors';
import { PageRuns } from '../page/page-runs';
import { newRun } from '../runs/new-run';
import { Runs } from '../runs/runs';
import { Settler } from '../settling/settler';
import { mockVisitor, type PreviewNow, withPreviewNow } from '../steps/previews';
import type { RunRecord } from '../steps/run-record';
import { stillOpen } from '../steps/settling';
import { cardViewOf } from '../steps/views';
import { RunStore } from '../storage/run-store';

/** A conversation's runs take the same path as any other, but stay on the conversation's version. */
@Controller()
export class ChatRunsController {
  constructor(
    private readonly runs: Runs,
    private readonly pageRuns: PageRuns,
    private readonly engine: RunEngine,
    private readonly calls: AgentCalls,
    private readonly replica: Replica,
    private readonly visitors: Visitors,
    private readonly limits: VisitorLimits,
    private readonly settler: Settler,
    private readonly store: RunStore,
  ) {}

  @Answers('action.start')
  async start({ caller, preview, args, sensitive, ...ids }: Ask<'action.start'>): Promise<ChatRun> {
    const { agentId, agentVersion, actionId, sessionId, stay } = ids;
    const agent = preview?.agent ?? (await this.replica.version(agentId, agentVersion)).agent;
    const target = withSensitive(this.calls.find(agent, actionId), sensitive);
    await this.limits.admitArgs(caller, args);
    const values = this.calls.checkArgs(target, args);
    const real = target.action.private ? await this.visitors.in(sessionId) : undefined;
    if (real === null || (real && real.stay !== stay))
      throw new Problem('conflict', because('run.visitor_left'));
    const visitor = preview ? mockVisitor(agentId, preview) : real;
    const run = newRun(ids, target, values, caller, visitor);
    const internal = { ...run.internal, preview, sensitive };
    // A question can arrive twice, and a write's claim lets only one of the two send it.
    const advance = () => this.engine.advance({ ...run, internal }, visitor);
    return cardViewOf(await this.withMockStatus(await this.limits.inFlight(caller, advance)));
  }

  @Answers('action.move')
  async move(question: Ask<'action.move'>): Promise<ChatRun> {
    const { id, caller, preview } = question;
    switch (question.move) {
      case 'confirm':
        return cardViewOf(
          await this.withMockStatus(await this.runs.confirm(id, caller, question.revision, preview)),
        );
      case 'cancel':
        return cardViewOf(await this.runs.cancel(id, caller));
      case 'report':
        return cardViewOf(await this.pageRuns.report(id, caller, question.report));
      case 'peek':
        return cardViewOf(await this.runs.get(id, caller));
      case 'follow':
        return cardViewOf(await this.follow(await this.runs.get(id, caller), preview));
    }
  }

  @Answers('action.read')
  async read({ id }: Ask<'action.read'>): Promise<ChatRun | null> {
    const run = await this.store.find(id);
    return run ? cardViewOf(await this.engine.follow(run)) : null;
  }

  // The session's event would do the same, but the visitor is waiting.
  private async follow(found: RunRecord, preview: PreviewNow | undefined): Promise<RunRecord> {
    if (found.data.status !== 'waiting') return found;
    const run = withPreviewNow(found, preview);
    // An approval comes by another route, which brings no mocks.
    const hasNewMocks =
      stringifyJson(run.internal.preview?.mocks) !== stringifyJson(found.internal.preview?.mocks);
    if (hasNewMocks && run.data.waitingFor === 'approval')
      return this.engine.end(stillOpen(run, { checks: run.personal.checks }));
    return this.withMockStatus(await this.engine.recheck(run));
  }

  /** A preview's write never left, so its status is asked only of a mock, and at once. */
  private withMockStatus(run: RunRecord): RunRecord | Promise<RunRecord> {
    const { agent, mocks } = run.internal.preview ?? {};
    const { settle } = agent?.actions?.find(({ id }) => id === run.data.actionId) ?? {};
    const isMocked = mocks?.some(({ action }) => action === settle?.action);
    return run.data.waitingFor === 'result' && isMocked ? this.settler.ask(run) : run;
  }
}
