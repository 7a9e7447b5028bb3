import { Module } from '@nestjs/common';
import { AgentCallsModule } from '@wakil/agent-calls';
import { VisitorLimits } from '@wakil/limits';
import { ServiceModule } from '@wakil/service';
import { AccountsModule } from '../accounts/accounts.module';
import { LogoutsModule } from '../logouts/logouts.module';
import { StorageModule } from '../storage/storage.module';
import { DeletedAgentsController } from './deleted-agents.controller';
import { EmbedsController } from './embeds.controller';
import { SessionList } from './session-list';
import { Sessions } from './sessions';
import { SessionsController } from './sessions.controller';
import { VisitsController } from './visits.controller';

@Module({
  imports: [
    ServiceModule.forFeature('session'),
    StorageModule,
    AgentCallsModule.forService('session'),
    LogoutsModule,
    AccountsModule,
  ],
  controllers: [SessionsController, EmbedsController, VisitsController, DeletedAgentsController],
  providers: [VisitorLimits, Sessions, SessionList],
  exports: [VisitorLimits, Sessions],
})
export class SessionsModule {}
