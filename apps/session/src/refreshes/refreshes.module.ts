import { Module } from '@nestjs/common';
import { AgentCallsModule } from '@wakil/agent-calls';
import { ServiceModule } from '@wakil/service';
import { LogoutsModule } from '../logouts/logouts.module';
import { ProviderModule } from '../provider/provider.module';
import { StorageModule } from '../storage/storage.module';
import { DueSessions } from './due-sessions';
import { Refresher } from './refresher';
import { RefreshesController } from './refreshes.controller';

@Module({
  imports: [
    ServiceModule.forFeature('session'),
    StorageModule,
    ProviderModule,
    AgentCallsModule.forService('session'),
    LogoutsModule,
  ],
  controllers: [RefreshesController],
  providers: [Refresher, DueSessions],
})
export class RefreshesModule {}
