import { Module } from '@nestjs/common';
import { AgentCallsModule } from '@wakil/agent-calls';
import { ServiceModule } from '@wakil/service';
import { Providers } from './providers';

@Module({
  imports: [ServiceModule.forFeature('session'), AgentCallsModule.forService('session')],
  providers: [Providers],
  exports: [Providers],
})
export class ProviderModule {}
