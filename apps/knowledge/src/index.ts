import { defineService } from '@wakil/service';
import { ModelRow, ProgressRow } from './embeddings/model.entity';
import { SketchRow } from './embeddings/sketch.entity';
import { makeVectorTable } from './embeddings/vector-table';
import { SegmentPieceRow } from './indexes/segment-piece.entity';
import { KnowledgeModule } from './knowledge.module';
import { CopyRow, RecordRow } from './records/record.entity';
import { HoldRow } from './sources/hold.entity';
import { knowledgeSchema } from './storage/first-migration';
import { holdsAndResync } from './storage/holds-migration';
import { synonymsAndStoredIndexes } from './storage/search-migration';
import { SourceRow } from './storage/source.entity';
import { SyncRow } from './storage/sync.entity';
import { teams } from './storage/teams-migration';
import { uploads } from './storage/uploads-migration';
import { visibilityAndBaselines } from './storage/visibility-migration';
import { syncAge } from './syncs/sync-age';
import { UploadRow } from './uploads/upload.entity';

export const knowledgeService = defineService({
  name: 'knowledge',
  module: KnowledgeModule,
  replicates: ['secret'],
  entities: [
    SourceRow,
    SyncRow,
    RecordRow,
    CopyRow,
    HoldRow,
    ModelRow,
    ProgressRow,
    UploadRow,
    SketchRow,
    SegmentPieceRow,
  ],
  migrations: [
    knowledgeSchema,
    visibilityAndBaselines,
    holdsAndResync,
    uploads,
    synonymsAndStoredIndexes,
    teams,
  ],
  makeTable: makeVectorTable,
  gauges: [syncAge],
});
