import { Module } from '@nestjs/common';
import { AgentCalls } from '@wakil/agent-calls';
import { ServiceModule } from '@wakil/service';

@Module({
  imports: [ServiceModule.forFeature('session')],
  providers: [AgentCalls],
  exports: [AgentCalls],
})
export class CallsModule {}
