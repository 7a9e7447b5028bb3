import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ChainModule } from '../chain/chain.module';
import { EntryRow } from '../storage/entry.entity';
import { Appender } from './appender';
import { Entries } from './entries';
import { EntriesController } from './entries.controller';

@Module({
  imports: [ServiceModule.forFeature('audit', [EntryRow]), ChainModule],
  controllers: [EntriesController],
  providers: [Appender, Entries],
})
export class EntriesModule {}
