import { Module } from '@nestjs/common';
import { AgentCalls } from '@wakil/agent-calls';
import { personalOwner } from '@wakil/contracts';
import { VisitorLimits } from '@wakil/limits';
import { defineService, sealedColumn, ServiceModule } from '@wakil/service';
import { ChatRunsController } from './chats/chat-runs.controller';
import { ForgettingController } from './forgetting/forgetting.controller';
import { trims } from './forgetting/trims';
import { LinksController } from './mcp/links.controller';
import { McpController } from './mcp/mcp.controller';
import { migrations } from './migrations';
import { PageRuns } from './page/page-runs';
import { PageRunsController } from './page/page-runs.controller';
import { Idempotency } from './runs/idempotency';
import { Repeats } from './runs/repeats';
import { RunEngine } from './runs/run-engine';
import { heldOwner, RunStore } from './runs/run-store';
import { Runs } from './runs/runs';
import { RunsController } from './runs/runs.controller';
import { Visitors } from './runs/visitors';
import { Overdue } from './waiting/overdue';
import { MARK_RESTORED } from './waiting/restores';
import { SessionEventsController } from './waiting/session-events.controller';

@Module({
  imports: [ServiceModule.forFeature('action')],
  controllers: [
    ForgettingController,
    RunsController,
    PageRunsController,
    ChatRunsController,
    McpController,
    LinksController,
    SessionEventsController,
  ],
  providers: [
    AgentCalls,
    VisitorLimits,
    RunStore,
    Visitors,
    Idempotency,
    Repeats,
    RunEngine,
    Runs,
    PageRuns,
    Overdue,
  ],
})
class ActionModule {}

export const actionService = defineService({
  name: 'action',
  module: ActionModule,
  replicates: ['agent', 'version', 'secret'],
  entities: [],
  migrations,
  trims,
  afterRestore: MARK_RESTORED,
  resealers: [sealedColumn('runs', 'personal', personalOwner), sealedColumn('runs', 'held', heldOwner)],
});
