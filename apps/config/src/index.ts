import { Module } from '@nestjs/common';
import { defineService, ServiceModule } from '@wakil/service';
import { ActionTests } from './action-tests/action-tests';
import { ActionTestsController } from './action-tests/action-tests.controller';
import { AgentRow, VersionRow } from './agents/agent.entity';
import { AgentsController } from './agents/agents.controller';
import { Drafts } from './agents/drafts';
import { PreviewsController } from './agents/previews.controller';
import { Publisher } from './agents/publisher';
import { SourceUsersController } from './agents/source-users.controller';
import { Versions } from './agents/versions';
import { VersionsController } from './agents/versions.controller';
import { BackupController } from './backup/backup.controller';
import { StudioController } from './browser-files/studio.controller';
import { WidgetController } from './browser-files/widget.controller';
import { Changes } from './changes/changes';
import { ChangesController } from './changes/changes.controller';
import { resealSecrets } from './changes/reseal-secrets';
import { ImportController } from './import/import.controller';
import { FirstAdmin } from './keys/first-admin';
import { KeyRow } from './keys/key.entity';
import { Keys } from './keys/keys';
import { KeysController } from './keys/keys.controller';
import { migrations } from './migrations';
import { AdoptSecretController } from './secrets/adopt-secret.controller';
import { MoveTypedCredentials } from './secrets/move-typed-credentials';
import { SecretRow } from './secrets/secret.entity';
import { SecretUsage } from './secrets/secret-usage';
import { Secrets } from './secrets/secrets';
import { SecretsController } from './secrets/secrets.controller';
import { staff } from './staff/staff';

@Module({
  imports: [ServiceModule.forFeature('config')],
  controllers: [
    AgentsController,
    ImportController,
    VersionsController,
    PreviewsController,
    SourceUsersController,
    ActionTestsController,
    SecretsController,
    AdoptSecretController,
    KeysController,
    ...staff.controllers,
    ChangesController,
    BackupController,
    WidgetController,
    StudioController,
  ],
  providers: [
    Changes,
    Drafts,
    Publisher,
    Versions,
    Secrets,
    ActionTests,
    Keys,
    FirstAdmin,
    SecretUsage,
    MoveTypedCredentials,
    ...staff.providers,
  ],
})
class ConfigModule {}

export const configService = defineService({
  name: 'config',
  module: ConfigModule,
  entities: [AgentRow, VersionRow, SecretRow, KeyRow, ...staff.entities],
  migrations,
  resealers: [resealSecrets],
});
