import { Module } from '@nestjs/common';
import { ModelsModule } from '../models/models.module';
import { RunsModule } from '../runs/runs.module';
import { StorageModule } from '../storage/storage.module';
import { Assistant } from './assistant';
import { ModelCalls } from './model-calls';
import { ToolCalls } from './tool-calls';

@Module({
  imports: [ModelsModule, RunsModule, StorageModule],
  providers: [ModelCalls, ToolCalls, Assistant],
  exports: [ModelCalls, Assistant],
})
export class AssistantModule {}
