import { Module } from '@nestjs/common';
import { ChatRunsModule } from './chats/chat-runs.module';
import { DecisionsModule } from './decisions/decisions.module';
import { ErasureModule } from './erasure/erasure.module';
import { McpModule } from './mcp/mcp.module';
import { PageRunsModule } from './page/page-runs.module';
import { RunsModule } from './runs/runs.module';
import { SettlingModule } from './settling/settling.module';

@Module({
  imports: [
    DecisionsModule,
    SettlingModule,
    RunsModule,
    PageRunsModule,
    ChatRunsModule,
    McpModule,
    ErasureModule,
  ],
})
export class ActionModule {}
