import { AttemptRow, oldAttempts } from '@wakil/limits';
import { defineService } from '@wakil/service';
import { ConfigModule } from './config.module';
import { KeyRow, RevokedKeyRow } from './keys/key.entity';
import { resealSecrets } from './secrets/reseal-secrets';
import { SecretRow } from './secrets/secret.entity';
import { AccountRow, SignInRow } from './staff/account.entity';
import { AgentIdRow, AgentRow, PublishRequestRow, VersionRow } from './storage/agent.entity';
import { migrations } from './storage/migrations';

export const configService = defineService({
  name: 'config',
  module: ConfigModule,
  entities: [
    AgentRow,
    AgentIdRow,
    PublishRequestRow,
    VersionRow,
    SecretRow,
    KeyRow,
    RevokedKeyRow,
    AccountRow,
    SignInRow,
    AttemptRow,
  ],
  migrations,
  trims: () => [oldAttempts()],
  resealers: [resealSecrets],
});
