import { Module } from '@nestjs/common';
import { AgentCallsModule } from '@wakil/agent-calls';
import { VisitorLimits } from '@wakil/limits';
import { ServiceModule } from '@wakil/service';
import { FlowsModule } from '../flows/flows.module';
import { ParticipantsModule } from '../participants/participants.module';
import { RunsModule } from '../runs/runs.module';
import { StorageModule } from '../storage/storage.module';
import { Ratings } from './ratings';
import { Threads } from './threads';
import { TurnTaker } from './turn-taker';
import { Turns } from './turns';

@Module({
  imports: [
    RunsModule,
    ServiceModule.forFeature('conversation'),
    AgentCallsModule.forService('conversation'),
    FlowsModule,
    ParticipantsModule,
    StorageModule,
  ],
  providers: [VisitorLimits, TurnTaker, Turns, Threads, Ratings],
  exports: [Turns, Threads, Ratings],
})
export class TurnsModule {}
