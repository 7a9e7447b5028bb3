import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { LoginsModule } from '../logins/logins.module';
import { LogoutsModule } from '../logouts/logouts.module';
import { ProviderModule } from '../provider/provider.module';
import { SessionsModule } from '../sessions/sessions.module';
import { StorageModule } from '../storage/storage.module';
import { OAuthLogins } from './oauth-logins';
import { OAuthLoginsController } from './oauth-logins.controller';
import { PopUpController } from './pop-up.controller';

@Module({
  imports: [
    ServiceModule.forFeature('session'),
    StorageModule,
    ProviderModule,
    LoginsModule,
    LogoutsModule,
    SessionsModule,
  ],
  controllers: [OAuthLoginsController, PopUpController],
  providers: [OAuthLogins],
  exports: [OAuthLogins],
})
export class OAuthModule {}
