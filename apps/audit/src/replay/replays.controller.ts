import { Controller, Query } from '@nestjs/common';
import { Replay, ReplayQuery } from '@wakil/contracts';
import { Route } from '@wakil/service';
import { Replays } from './replays';

@Controller()
export class ReplaysController {
  constructor(private readonly replays: Replays) {}

  @Route('GET', '/v1/audit/replay', {
    allow: ['builder'],
    agent: 'query.agentId',
    summary: "Find which of an action's last 1,000 runs the draft's rules would have refused",
    reply: Replay,
  })
  replay(@Query() query: ReplayQuery): Promise<Replay> {
    return this.replays.replay(query);
  }
}
