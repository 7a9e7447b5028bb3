import { Controller, Query } from '@nestjs/common';
import { agentsFor, type Caller, Figures, FiguresQuery } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Transport } from '@wakil/messaging';
import { CurrentCaller, Route } from '@wakil/service';
import { readFigures } from './figures';

@Controller()
export class FiguresController {
  constructor(
    private readonly db: Database,
    private readonly transport: Transport,
  ) {}

  @Route('GET', '/v1/audit/figures', {
    allow: ['auditor', 'builder'],
    agent: 'query.agentId',
    forTeams: true,
    summary: 'Volume, error rate and latency of runs',
    reply: Figures,
  })
  async get(@Query() query: FiguresQuery, @CurrentCaller() caller: Caller): Promise<Figures> {
    await this.transport.catchUp('action');
    return readFigures(this.db, query, agentsFor(caller, query.agentId));
  }
}
