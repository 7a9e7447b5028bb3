import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { LoginsModule } from '../logins/logins.module';
import { LogoutsModule } from '../logouts/logouts.module';
import { OAuthModule } from '../oauth/oauth.module';
import { SessionsModule } from '../sessions/sessions.module';
import { StorageModule } from '../storage/storage.module';
import { AuthorizationServers } from './authorization-servers';
import { ClientDocuments } from './clients/client-documents';
import { OAuthRegistrationController } from './clients/registration.controller';
import { AuthorizationRequests } from './consent/authorization-requests';
import { ConsentLoginsController } from './consent/consent-logins.controller';
import { ConsentProviderController } from './consent/consent-provider.controller';
import { ConsentController } from './consent/consent.controller';
import { Consents } from './consent/consents';
import { OAuthMetadataController } from './metadata.controller';
import { AccessTokensController } from './tokens/access-tokens.controller';
import { Grants } from './tokens/grants';
import { LapsedGrants } from './tokens/lapsed-grants';
import { TokenExchange } from './tokens/token-exchange';
import { OAuthTokensController } from './tokens/tokens.controller';

/** Wakil as the OAuth authorization server of its own MCP endpoints. */
@Module({
  imports: [
    ServiceModule.forFeature('session'),
    StorageModule,
    SessionsModule,
    LoginsModule,
    LogoutsModule,
    OAuthModule,
  ],
  controllers: [
    OAuthMetadataController,
    OAuthRegistrationController,
    ConsentController,
    ConsentLoginsController,
    ConsentProviderController,
    OAuthTokensController,
    AccessTokensController,
  ],
  providers: [
    AuthorizationServers,
    ClientDocuments,
    AuthorizationRequests,
    Consents,
    Grants,
    TokenExchange,
    LapsedGrants,
  ],
})
export class GrantsModule {}
