import { Body, Controller } from '@nestjs/common';
import { belongsTo, type Caller, reachesTeam, SearchRequest, SearchResult } from '@wakil/contracts';
import { CurrentCaller, Route } from '@wakil/service';
import { Search } from './search';

@Controller()
export class SearchController {
  constructor(private readonly search: Search) {}

  @Route('POST', '/v1/knowledge/search', {
    allow: ['runner', 'builder'],
    forTeams: true,
    summary: 'Search sources',
    reply: SearchResult,
  })
  async find(@Body() request: SearchRequest, @CurrentCaller() caller: Caller): Promise<SearchResult> {
    const hits = await this.search.find(request, {
      reaches: (team) => reachesTeam(caller, team),
      filtersAnyField: belongsTo(caller, ['builder']),
    });
    return { hits };
  }
}
