import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ChangesModule } from '../changes/changes.module';
import { SecretsModule } from '../secrets/secrets.module';
import { ActionTests } from './action-tests';
import { ActionTestsController } from './action-tests.controller';

@Module({
  imports: [ServiceModule.forFeature('config'), ChangesModule, SecretsModule],
  controllers: [ActionTestsController],
  providers: [ActionTests],
})
export class ActionTestsModule {}
