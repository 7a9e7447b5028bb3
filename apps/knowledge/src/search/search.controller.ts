import { Body, Controller } from '@nestjs/common';
import { belongsTo, type Caller, SearchRequest, SearchResult } from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { Search } from './search';

@Controller()
export class SearchController {
  constructor(private readonly search: Search) {}

  @Route('POST', '/v1/knowledge/search', {
    allow: ['runner', 'builder'],
    summary: 'Search sources',
    reply: SearchResult,
  })
  async find(@Body() request: SearchRequest, @CurrentCaller() caller: Caller): Promise<SearchResult> {
    return { hits: await this.search.find(request, { filtersAnyField: belongsTo(caller, ['builder']) }) };
  }
}
