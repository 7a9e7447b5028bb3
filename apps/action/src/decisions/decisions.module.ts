import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { EngineModule } from '../engine/engine.module';
import { RunRow } from '../storage/run.entity';
import { StorageModule } from '../storage/storage.module';
import { Decisions } from './decisions';
import { DecisionsController } from './decisions.controller';
import { OpenRuns } from './open-runs';

@Module({
  imports: [ServiceModule.forFeature('action', [RunRow]), StorageModule, EngineModule],
  controllers: [DecisionsController],
  providers: [Decisions, OpenRuns],
})
export class DecisionsModule {}
