import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { Changes } from './changes';
import { ChangesController } from './changes.controller';

@Module({
  imports: [ServiceModule.forFeature('config')],
  controllers: [ChangesController],
  providers: [Changes],
  exports: [Changes],
})
export class ChangesModule {}
