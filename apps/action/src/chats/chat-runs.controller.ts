import { Controller } from '@nestjs/common';
import { AgentCalls, withSensitive } from '@wakil/agent-calls';
import { type Ask, type ChatRun, Problem } from '@wakil/contracts';
import { VisitorLimits } from '@wakil/limits';
import { Answers } from '@wakil/messaging';
import { Replica } from '@wakil/service';
import { PageRuns } from '../page/page-runs';
import { newRun } from '../runs/new-run';
import { RunEngine } from '../runs/run-engine';
import { cardViewOf, type RunRecord } from '../runs/run-record';
import { Runs } from '../runs/runs';
import { Visitors } from '../runs/visitors';
import { mockVisitor } from './previews';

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
      throw new Problem('conflict', 'The visitor has left the session.');
    const visitor = preview ? mockVisitor(agentId, preview) : real;
    const run = newRun(ids, target, values, caller, visitor);
    const held = { ...run.held, preview, sensitive };
    // A question can arrive twice, and a write's claim lets only one of the two send it.
    const advance = async () => (await this.engine.advance({ ...run, held }, visitor)).rest;
    return cardViewOf(await this.limits.inFlight(caller, advance));
  }

  @Answers('action.move')
  async move(question: Ask<'action.move'>): Promise<ChatRun> {
    const { id, caller } = question;
    switch (question.move) {
      case 'confirm':
        return cardViewOf(await this.runs.confirm(id, caller, question.revision));
      case 'cancel':
        return cardViewOf(await this.runs.cancel(id, caller));
      case 'report':
        return cardViewOf(await this.pageRuns.report(id, caller, question.report));
      case 'peek':
        return cardViewOf(await this.runs.get(id, caller));
      case 'follow':
        return cardViewOf(await this.follow(await this.runs.get(id, caller), question.context));
    }
  }

  // The session's event would do the same, but the visitor is waiting.
  private async follow(found: RunRecord, context: Ask<'action.move'>['context']): Promise<RunRecord> {
    if (found.data.status !== 'waiting') return found;
    const preview = found.held.preview && { ...found.held.preview, context };
    const run = { ...found, held: { ...found.held, preview } };
    return (await this.engine.recheck(run)).rest;
  }
}
