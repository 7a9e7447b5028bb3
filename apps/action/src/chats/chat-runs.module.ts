import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { EngineModule } from '../engine/engine.module';
import { PageRunsModule } from '../page/page-runs.module';
import { RunsModule } from '../runs/runs.module';
import { SettlingModule } from '../settling/settling.module';
import { StorageModule } from '../storage/storage.module';
import { ChatRunsController } from './chat-runs.controller';

@Module({
  imports: [
    ServiceModule.forFeature('action'),
    StorageModule,
    EngineModule,
    SettlingModule,
    RunsModule,
    PageRunsModule,
  ],
  controllers: [ChatRunsController],
})
export class ChatRunsModule {}
