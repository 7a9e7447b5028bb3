import { Module } from '@nestjs/common';
import { AgentCallsModule } from '@wakil/agent-calls';
import { LoginAttempts } from '@wakil/limits';
import { ServiceModule } from '@wakil/service';
import { LogoutsModule } from '../logouts/logouts.module';
import { SessionsModule } from '../sessions/sessions.module';
import { StorageModule } from '../storage/storage.module';
import { IdentityTokens } from './identity-tokens';
import { LinkFormsController } from './link-forms.controller';
import { LinkLogins } from './link-logins';
import { Logins } from './logins';
import { LoginsController } from './logins.controller';

@Module({
  imports: [
    ServiceModule.forFeature('session'),
    StorageModule,
    AgentCallsModule.forService('session'),
    LogoutsModule,
    SessionsModule,
  ],
  controllers: [LoginsController, LinkFormsController],
  providers: [LoginAttempts, IdentityTokens, Logins, LinkLogins],
  exports: [Logins, LinkLogins],
})
export class LoginsModule {}
