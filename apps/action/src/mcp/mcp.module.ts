import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { EngineModule } from '../engine/engine.module';
import { RunsModule } from '../runs/runs.module';
import { LinksController } from './links.controller';
import { McpController } from './mcp.controller';

@Module({
  imports: [ServiceModule.forFeature('action'), EngineModule, RunsModule],
  controllers: [McpController, LinksController],
})
export class McpModule {}
