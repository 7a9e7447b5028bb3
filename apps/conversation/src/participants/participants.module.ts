import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { CallsModule } from '../calls/calls.module';
import { Participants } from './participants';

@Module({
  imports: [ServiceModule.forFeature('conversation'), CallsModule],
  providers: [Participants],
  exports: [Participants],
})
export class ParticipantsModule {}
