import { Body, Controller, Header, Headers, Param, Query } from '@nestjs/common';
import { type Audience, type Caller, ConfirmQuery, MintedPath, NewRun, Run } from '@wakil/contracts';
import { printWithResult } from '@wakil/json';
import { CurrentCaller, Route } from '@wakil/service';
import { viewOf } from '../steps/views';
import { LoggedRuns } from './logged-runs';
import { Runs } from './runs';

const allow: Audience[] = ['runner', 'visitor'];

@Controller()
export class RunsController {
  constructor(
    private readonly runs: Runs,
    private readonly log: LoggedRuns,
  ) {}

  @Route('POST', '/v1/runs', {
    allow,
    agent: 'body.agentId',
    summary: 'Run an action; honours Idempotency-Key',
    headers: { 'idempotency-key': 'The same key and body give the same run, and start no other' },
    reply: Run,
  })
  @Header('content-type', 'application/json; charset=utf-8')
  async start(
    @Body() request: NewRun,
    @CurrentCaller() caller: Caller,
    @Headers('idempotency-key') key?: string,
  ): Promise<string> {
    return printWithResult(viewOf(await this.runs.start(request, caller, { idempotencyKey: key })));
  }

  @Route('GET', '/v1/runs/:id', { allow, agent: 'any', summary: 'Read a run', reply: Run })
  async get(@Param() { id }: MintedPath, @CurrentCaller() caller: Caller): Promise<Run> {
    return viewOf(await this.log.orLogged(this.runs.get(id, caller), id, caller));
  }

  @Route('POST', '/v1/runs/:id/confirm', {
    allow,
    agent: 'any',
    summary: 'Say yes to a waiting run',
    reply: Run,
  })
  async confirm(
    @Param() { id }: MintedPath,
    @Query() { revision }: ConfirmQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<Run> {
    return viewOf(await this.log.orLogged(this.runs.confirm(id, caller, revision), id, caller));
  }

  @Route('POST', '/v1/runs/:id/cancel', { allow, agent: 'any', summary: 'Cancel a waiting run', reply: Run })
  async cancel(@Param() { id }: MintedPath, @CurrentCaller() caller: Caller): Promise<Run> {
    return viewOf(await this.log.orLogged(this.runs.cancel(id, caller), id, caller));
  }
}
