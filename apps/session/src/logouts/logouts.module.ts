import { Module } from '@nestjs/common';
import { AgentCallsModule } from '@wakil/agent-calls';
import { ServiceModule } from '@wakil/service';
import { StorageModule } from '../storage/storage.module';
import { Logouts } from './logouts';

@Module({
  imports: [ServiceModule.forFeature('session'), StorageModule, AgentCallsModule.forService('session')],
  providers: [Logouts],
  exports: [Logouts],
})
export class LogoutsModule {}
