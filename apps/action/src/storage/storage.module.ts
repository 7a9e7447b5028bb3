import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { RunStore } from './run-store';
import { RunRow } from './run.entity';

@Module({
  imports: [ServiceModule.forFeature('action', [RunRow])],
  providers: [RunStore],
  exports: [RunStore],
})
export class StorageModule {}
