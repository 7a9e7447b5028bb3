import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { RecordsModule } from '../records/records.module';
import { Indexes } from './indexes';
import { SourceSynonyms } from './source-synonyms';

@Module({
  imports: [ServiceModule.forFeature('knowledge'), RecordsModule],
  providers: [Indexes, SourceSynonyms],
  exports: [Indexes, SourceSynonyms],
})
export class IndexesModule {}
