import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { CallsModule } from '../calls/calls.module';
import { StorageModule } from '../storage/storage.module';
import { VersionsModule } from '../versions/versions.module';
import { Runs } from './runs';

@Module({
  imports: [ServiceModule.forFeature('conversation'), CallsModule, StorageModule, VersionsModule],
  providers: [Runs],
  exports: [Runs],
})
export class RunsModule {}
