import { Module } from '@nestjs/common';
import { AgentCallsModule } from '@wakil/agent-calls';
import { ServiceModule } from '@wakil/service';
import { ProviderModule } from '../provider/provider.module';
import { StorageModule } from '../storage/storage.module';
import { Logouts } from './logouts';

@Module({
  imports: [
    ServiceModule.forFeature('session'),
    StorageModule,
    ProviderModule,
    AgentCallsModule.forService('session'),
  ],
  providers: [Logouts],
  exports: [Logouts],
})
export class LogoutsModule {}
