import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { IndexesModule } from '../indexes/indexes.module';
import { RecordsModule } from '../records/records.module';
import { Embedder } from './embedder';
import { LoadedSketches } from './loaded-sketches';
import { Models } from './models';
import { PendingEmbeddings } from './pending';
import { QueryVectors } from './query-vectors';

@Module({
  imports: [ServiceModule.forFeature('knowledge'), RecordsModule, IndexesModule],
  providers: [Models, Embedder, PendingEmbeddings, QueryVectors, LoadedSketches],
  exports: [Models, PendingEmbeddings, QueryVectors, LoadedSketches],
})
export class EmbeddingsModule {}
