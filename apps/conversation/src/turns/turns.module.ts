import { Module } from '@nestjs/common';
import { VisitorLimits } from '@wakil/limits';
import { ServiceModule } from '@wakil/service';
import { CallsModule } from '../calls/calls.module';
import { FlowsModule } from '../flows/flows.module';
import { ParticipantsModule } from '../participants/participants.module';
import { StorageModule } from '../storage/storage.module';
import { Threads } from './threads';
import { TurnTaker } from './turn-taker';
import { Turns } from './turns';

@Module({
  imports: [
    ServiceModule.forFeature('conversation'),
    CallsModule,
    FlowsModule,
    ParticipantsModule,
    StorageModule,
  ],
  providers: [VisitorLimits, TurnTaker, Turns, Threads],
  exports: [Turns, Threads],
})
export class TurnsModule {}
