import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { EngineModule } from '../engine/engine.module';
import { StorageModule } from '../storage/storage.module';
import { Settler } from './settler';

@Module({
  imports: [ServiceModule.forFeature('action'), StorageModule, EngineModule],
  providers: [Settler],
  exports: [Settler],
})
export class SettlingModule {}
