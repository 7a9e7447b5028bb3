import { Module } from '@nestjs/common';
import { AgentCallsModule } from '@wakil/agent-calls';
import { ServiceModule } from '@wakil/service';
import { AssistantModule } from '../assistant/assistant.module';
import { ParticipantsModule } from '../participants/participants.module';
import { RunsModule } from '../runs/runs.module';
import { StorageModule } from '../storage/storage.module';
import { VersionsModule } from '../versions/versions.module';
import { FlowServices } from './flow-services';
import { Logout } from './logout';
import { Router } from './router';

@Module({
  imports: [
    ServiceModule.forFeature('conversation'),
    AgentCallsModule.forService('conversation'),
    AssistantModule,
    ParticipantsModule,
    RunsModule,
    StorageModule,
    VersionsModule,
  ],
  providers: [Logout, Router, FlowServices],
  exports: [FlowServices],
})
export class FlowsModule {}
