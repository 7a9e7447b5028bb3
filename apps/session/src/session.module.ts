import { Module } from '@nestjs/common';
import { ErasureModule } from './erasure/erasure.module';
import { GrantsModule } from './grants/grants.module';
import { LoginsModule } from './logins/logins.module';
import { OAuthModule } from './oauth/oauth.module';
import { RefreshesModule } from './refreshes/refreshes.module';
import { SessionsModule } from './sessions/sessions.module';

@Module({
  imports: [SessionsModule, LoginsModule, OAuthModule, RefreshesModule, ErasureModule, GrantsModule],
})
export class SessionModule {}
