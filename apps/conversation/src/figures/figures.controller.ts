import { Controller, Query } from '@nestjs/common';
import { agentsFor, type Caller, ConversationFigures, PeriodQuery } from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { Figures } from './figures';

@Controller()
export class FiguresController {
  constructor(private readonly figures: Figures) {}

  @Route('GET', '/v1/conversations/figures', {
    allow: ['auditor', 'builder'],
    agent: 'any',
    summary: 'Conversations, their outcomes and ratings, and tokens with their cost',
    reply: ConversationFigures,
  })
  read(@Query() query: PeriodQuery, @CurrentCaller() caller: Caller): Promise<ConversationFigures> {
    return this.figures.read(query, agentsFor(caller, query.agentId));
  }
}
