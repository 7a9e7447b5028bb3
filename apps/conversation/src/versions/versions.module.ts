import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { Versions } from './versions';

@Module({
  imports: [ServiceModule.forFeature('conversation')],
  providers: [Versions],
  exports: [Versions],
})
export class VersionsModule {}
