import { Body, Controller, Res } from '@nestjs/common';
import { cardOf, expiredLink, openLink, type RunLink } from '@wakil/agent-calls';
import { type Caller, LinkedRun, LinkVisit, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { Replica, Route, sendLinkPage } from '@wakil/service';
import type { FastifyReply } from 'fastify';
import { RunEngine } from '../engine/run-engine';
import { Situations } from '../engine/situations';
import { Runs } from '../runs/runs';
import type { RunRecord } from '../steps/run-record';
import { cardViewOf } from '../steps/views';
import { waitsForSession } from '../steps/waits';

/** Where the person answers a run that an MCP client cannot ask them about. Opening a link changes nothing. */
@Controller()
export class LinksController {
  constructor(
    private readonly runs: Runs,
    private readonly engine: RunEngine,
    private readonly situations: Situations,
    private readonly replica: Replica,
    private readonly sealer: Sealer,
  ) {}

  @Route('GET', '/mcp/links/page', { allow: ['nobody'], summary: "An MCP link's page", streams: 'text/html' })
  show(@Res() reply: FastifyReply): Promise<void> {
    return sendLinkPage(reply);
  }

  @Route('POST', '/mcp/links/run', {
    allow: ['nobody'],
    summary: "Read, confirm or cancel an MCP link's run",
    reply: LinkedRun,
  })
  async visit(@Body() { link: text, approved, interruptId }: LinkVisit): Promise<LinkedRun> {
    const link = openLink(this.sealer, text);
    if (!('runId' in link)) throw expiredLink();
    const caller = this.holderOf(link);
    let run = await this.current(link, caller);
    const target = await this.situations.targetOf(run);
    if (approved === false) run = await this.runs.cancel(link.runId, caller);
    if (approved && link.mayConfirm && interruptId === cardOf(cardViewOf(run), target).interruptId)
      run = await this.runs.confirm(link.runId, caller, run.data.revision);
    const isForClient = run.data.waitingFor === 'confirmation' && !link.mayConfirm;
    return {
      agentName: target.agent.name,
      language: target.agent.language ?? 'en',
      oauth: target.agent.context?.oauth && true,
      card: isForClient ? undefined : cardOf(cardViewOf(run), target),
    };
  }

  private holderOf({ holder }: RunLink): Caller {
    const caller = 'visitor' in holder ? holder.visitor : this.replica.key(holder.keyHash);
    if (!caller) throw new Problem('not_found', because('link.key_revoked'));
    return caller;
  }

  // A login's event would move the run on too, but the person is waiting.
  private async current({ runId }: RunLink, caller: Caller): Promise<RunRecord> {
    const run = await this.runs.get(runId, caller);
    return waitsForSession(run) ? this.engine.recheck(run) : run;
  }
}
