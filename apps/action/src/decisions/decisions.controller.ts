import { Body, Controller, Param, Query } from '@nestjs/common';
import {
  ApprovalAnswer,
  type Audience,
  type Caller,
  ConfirmQuery,
  DecidedRun,
  MintedPath,
  OpenRunPage,
  OpenRunQuery,
  Settlement,
} from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { Decisions } from './decisions';
import { OpenRuns } from './open-runs';

/** A builder decides only in their own preview. */
const allow: Audience[] = ['operator', 'builder'];

@Controller()
export class DecisionsController {
  constructor(
    private readonly decisions: Decisions,
    private readonly openRuns: OpenRuns,
  ) {}

  @Route('GET', '/v1/runs', {
    allow: ['operator'],
    agent: 'any',
    summary: 'List the runs that wait for an approval, or whose outcome is open, oldest first',
    reply: OpenRunPage,
  })
  list(@Query() query: OpenRunQuery, @CurrentCaller() caller: Caller): Promise<OpenRunPage> {
    return this.openRuns.list(query, caller);
  }

  @Route('POST', '/v1/runs/:id/approve', {
    allow,
    agent: 'any',
    summary: 'Approve a run, which sends it',
    reply: DecidedRun,
  })
  approve(
    @Param() { id }: MintedPath,
    @Query() { revision }: ConfirmQuery,
    @Body() { note }: ApprovalAnswer,
    @CurrentCaller() caller: Caller,
  ): Promise<DecidedRun> {
    return this.decisions.approve(id, caller, { revision, note });
  }

  @Route('POST', '/v1/runs/:id/reject', { allow, agent: 'any', summary: 'Reject a run', reply: DecidedRun })
  reject(
    @Param() { id }: MintedPath,
    @Query() { revision }: ConfirmQuery,
    @Body() { note }: ApprovalAnswer,
    @CurrentCaller() caller: Caller,
  ): Promise<DecidedRun> {
    return this.decisions.reject(id, caller, { revision, note });
  }

  @Route('POST', '/v1/runs/:id/settle', {
    allow: [...allow, 'runner'],
    agent: 'any',
    summary: 'Say how a write ended whose outcome is open',
    reply: DecidedRun,
  })
  settle(
    @Param() { id }: MintedPath,
    @Body() settlement: Settlement,
    @CurrentCaller() caller: Caller,
  ): Promise<DecidedRun> {
    return this.decisions.settle(id, caller, settlement);
  }
}
