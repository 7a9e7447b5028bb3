import { Module } from '@nestjs/common';
import { AssistantModule } from '../assistant/assistant.module';
import { ParticipantsModule } from '../participants/participants.module';
import { RunsModule } from '../runs/runs.module';
import { StorageModule } from '../storage/storage.module';
import { VersionsModule } from '../versions/versions.module';
import { FlowServices } from './flow-services';
import { Logout } from './logout';

@Module({
  imports: [AssistantModule, ParticipantsModule, RunsModule, StorageModule, VersionsModule],
  providers: [Logout, FlowServices],
  exports: [FlowServices],
})
export class FlowsModule {}
