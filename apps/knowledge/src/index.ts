import { Module } from '@nestjs/common';
import { defineService, ServiceModule } from '@wakil/service';
import { Embedder } from './embeddings/embedder';
import { Models } from './embeddings/models';
import { PendingEmbeddings } from './embeddings/pending';
import { QueryVectors } from './embeddings/query-vectors';
import { makeVectorTable } from './embeddings/vector-table';
import { Fetcher } from './fetching/fetcher';
import { holdsAndResync } from './holds-migration';
import { RecordTable } from './records/record-table';
import { RecordsController } from './records/records.controller';
import { knowledgeSchema } from './schema';
import { Indexes } from './search/indexes';
import { Search } from './search/search';
import { SearchController } from './search/search.controller';
import { MoveTypedCredentials } from './sources/move-typed-credentials';
import { QuestionsController } from './sources/questions.controller';
import { SourceRow } from './sources/source.entity';
import { Sources } from './sources/sources';
import { SourcesController } from './sources/sources.controller';
import { HistoryController } from './syncs/history.controller';
import { Leases } from './syncs/leases';
import { Sweeper } from './syncs/sweeper';
import { SyncRow } from './syncs/sync.entity';
import { SyncRunner } from './syncs/sync-runner';
import { SyncWorker } from './syncs/sync-worker';
import { syncAge } from './syncs/sync-age';
import { visibilityAndBaselines } from './visibility-migration';

@Module({
  imports: [ServiceModule.forFeature('knowledge')],
  controllers: [
    SourcesController,
    SearchController,
    HistoryController,
    RecordsController,
    QuestionsController,
  ],
  providers: [
    Sources,
    MoveTypedCredentials,
    Fetcher,
    RecordTable,
    Leases,
    SyncRunner,
    SyncWorker,
    Sweeper,
    Indexes,
    Search,
    Models,
    Embedder,
    PendingEmbeddings,
    QueryVectors,
  ],
})
class KnowledgeModule {}

export const knowledgeService = defineService({
  name: 'knowledge',
  module: KnowledgeModule,
  replicates: ['secret'],
  entities: [SourceRow, SyncRow],
  migrations: [knowledgeSchema, visibilityAndBaselines, holdsAndResync],
  makeTable: makeVectorTable,
  gauges: [syncAge],
});
