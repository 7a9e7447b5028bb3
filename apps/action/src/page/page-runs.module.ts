import { Module } from '@nestjs/common';
import { EngineModule } from '../engine/engine.module';
import { RunsModule } from '../runs/runs.module';
import { StorageModule } from '../storage/storage.module';
import { PageRuns } from './page-runs';
import { PageRunsController } from './page-runs.controller';

@Module({
  imports: [StorageModule, EngineModule, RunsModule],
  controllers: [PageRunsController],
  providers: [PageRuns],
  exports: [PageRuns],
})
export class PageRunsModule {}
