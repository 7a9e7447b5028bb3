import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { Uploads } from './uploads';
import { UploadsController } from './uploads.controller';

@Module({
  imports: [ServiceModule.forFeature('knowledge')],
  controllers: [UploadsController],
  providers: [Uploads],
  exports: [Uploads],
})
export class UploadsModule {}
