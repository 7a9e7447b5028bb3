import { Module } from '@nestjs/common';
import { AgentCalls } from '@wakil/agent-calls';
import { ServiceModule } from '@wakil/service';

/** One AgentCalls for the whole service, so that each action is parsed once. */
@Module({
  imports: [ServiceModule.forFeature('conversation')],
  providers: [AgentCalls],
  exports: [AgentCalls],
})
export class CallsModule {}
