import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ChangesModule } from '../changes/changes.module';
import { SecretUsage } from './secret-usage';
import { Secrets } from './secrets';
import { SecretsController } from './secrets.controller';

@Module({
  imports: [ServiceModule.forFeature('config'), ChangesModule],
  controllers: [SecretsController],
  providers: [Secrets, SecretUsage],
  exports: [Secrets],
})
export class SecretsModule {}
