import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { EntryRow } from '../storage/entry.entity';
import { LoggedRunRow } from '../storage/logged-run.entity';
import { LoggedRuns } from './logged-runs';
import { LoggedRunsController } from './logged-runs.controller';

@Module({
  imports: [ServiceModule.forFeature('audit', [EntryRow, LoggedRunRow])],
  controllers: [LoggedRunsController],
  providers: [LoggedRuns],
})
export class LoggedRunsModule {}
