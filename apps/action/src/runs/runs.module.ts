import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { EngineModule } from '../engine/engine.module';
import { StorageModule } from '../storage/storage.module';
import { Idempotency } from './idempotency';
import { IdempotencyRow } from './idempotency.entity';
import { LoggedRuns } from './logged-runs';
import { Runs } from './runs';
import { RunsController } from './runs.controller';

@Module({
  imports: [ServiceModule.forFeature('action', [IdempotencyRow]), StorageModule, EngineModule],
  controllers: [RunsController],
  providers: [Idempotency, Runs, LoggedRuns],
  exports: [Runs],
})
export class RunsModule {}
