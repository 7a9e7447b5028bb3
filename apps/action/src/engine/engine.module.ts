import { Module } from '@nestjs/common';
import { AgentCallsModule } from '@wakil/agent-calls';
import { VisitorLimits } from '@wakil/limits';
import { ServiceModule } from '@wakil/service';
import { StorageModule } from '../storage/storage.module';
import { Checker } from './checker';
import { Overdue } from './overdue';
import { Reads } from './reads';
import { Repeats } from './repeats';
import { RunEngine } from './run-engine';
import { Sender } from './sender';
import { SessionEventsController } from './session-events.controller';
import { Situations } from './situations';
import { VisitorCalls } from './visitor-calls';
import { Visitors } from './visitors';

@Module({
  imports: [ServiceModule.forFeature('action'), AgentCallsModule.forService('action'), StorageModule],
  controllers: [SessionEventsController],
  providers: [
    VisitorLimits,
    Visitors,
    VisitorCalls,
    Repeats,
    Situations,
    Reads,
    Checker,
    Sender,
    RunEngine,
    Overdue,
  ],
  exports: [AgentCallsModule, VisitorLimits, Visitors, Situations, Reads, RunEngine],
})
export class EngineModule {}
