import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { EntryRow } from '../storage/entry.entity';
import { LoggedRunRow } from '../storage/logged-run.entity';
import { Replays } from './replays';
import { ReplaysController } from './replays.controller';

@Module({
  imports: [ServiceModule.forFeature('audit', [EntryRow, LoggedRunRow])],
  controllers: [ReplaysController],
  providers: [Replays],
})
export class ReplaysModule {}
