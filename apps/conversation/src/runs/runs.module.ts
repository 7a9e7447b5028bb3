import { Module } from '@nestjs/common';
import { AgentCallsModule } from '@wakil/agent-calls';
import { ServiceModule } from '@wakil/service';
import { StorageModule } from '../storage/storage.module';
import { VersionsModule } from '../versions/versions.module';
import { DeferredRuns } from './deferred-runs';
import { Runs } from './runs';

@Module({
  imports: [
    ServiceModule.forFeature('conversation'),
    AgentCallsModule.forService('conversation'),
    StorageModule,
    VersionsModule,
  ],
  providers: [Runs, DeferredRuns],
  exports: [Runs, DeferredRuns],
})
export class RunsModule {}
