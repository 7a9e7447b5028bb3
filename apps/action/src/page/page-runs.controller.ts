import { Body, Controller, Param } from '@nestjs/common';
import { type Audience, type Caller, MintedPath, PageReport, PageTask, Run } from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { viewOf } from '../steps/views';
import { PageRuns } from './page-runs';

const allow: Audience[] = ['runner', 'visitor'];

@Controller()
export class PageRunsController {
  constructor(private readonly pageRuns: PageRuns) {}

  @Route('POST', '/v1/runs/:id/claim', {
    allow,
    agent: 'any',
    summary: "Take a page action's task, once",
    reply: PageTask,
  })
  claim(@Param() { id }: MintedPath, @CurrentCaller() caller: Caller): Promise<PageTask> {
    return this.pageRuns.claim(id, caller);
  }

  @Route('POST', '/v1/runs/:id/result', {
    allow,
    agent: 'any',
    summary: "Report on a page's function",
    reply: Run,
  })
  async report(
    @Param() { id }: MintedPath,
    @Body() report: PageReport,
    @CurrentCaller() caller: Caller,
  ): Promise<Run> {
    return viewOf(await this.pageRuns.report(id, caller, report));
  }
}
