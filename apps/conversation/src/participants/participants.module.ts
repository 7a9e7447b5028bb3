import { Module } from '@nestjs/common';
import { AgentCallsModule } from '@wakil/agent-calls';
import { ServiceModule } from '@wakil/service';
import { Participants } from './participants';

@Module({
  imports: [ServiceModule.forFeature('conversation'), AgentCallsModule.forService('conversation')],
  providers: [Participants],
  exports: [Participants],
})
export class ParticipantsModule {}
