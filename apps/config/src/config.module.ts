import { Module } from '@nestjs/common';
import { ActionTestsModule } from './action-tests/action-tests.module';
import { AgentsModule } from './agents/agents.module';
import { BackupModule } from './backup/backup.module';
import { BrowserFilesModule } from './browser-files/browser-files.module';
import { ImportModule } from './import/import.module';
import { KeysModule } from './keys/keys.module';
import { PolicyTrialsModule } from './policy-trials/policy-trials.module';
import { SecretsModule } from './secrets/secrets.module';
import { StaffModule } from './staff/staff.module';
import { UpgradesModule } from './upgrades/upgrades.module';

@Module({
  imports: [
    UpgradesModule,
    AgentsModule,
    ImportModule,
    ActionTestsModule,
    PolicyTrialsModule,
    SecretsModule,
    KeysModule,
    StaffModule,
    BackupModule,
    BrowserFilesModule,
  ],
})
export class ConfigModule {}
