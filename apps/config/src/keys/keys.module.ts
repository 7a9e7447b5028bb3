import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ChangesModule } from '../changes/changes.module';
import { FirstAdmin } from './first-admin';
import { Keys } from './keys';
import { KeysController } from './keys.controller';

@Module({
  imports: [ServiceModule.forFeature('config'), ChangesModule],
  controllers: [KeysController],
  providers: [Keys, FirstAdmin],
})
export class KeysModule {}
