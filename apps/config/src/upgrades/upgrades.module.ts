import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ChangesModule } from '../changes/changes.module';
import { AdoptSecretController } from './adopt-secret.controller';
import { MoveTypedCredentials } from './move-typed-credentials';

@Module({
  imports: [ServiceModule.forFeature('config'), ChangesModule],
  controllers: [AdoptSecretController],
  providers: [MoveTypedCredentials],
})
export class UpgradesModule {}
