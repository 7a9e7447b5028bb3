import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { EmbeddingsModule } from '../embeddings/embeddings.module';
import { FetchingModule } from '../fetching/fetching.module';
import { RecordsModule } from '../records/records.module';
import { SearchModule } from '../search/search.module';
import { SyncsModule } from '../syncs/syncs.module';
import { UploadsModule } from '../uploads/uploads.module';
import { AnswersController } from './answers.controller';
import { MoveTypedCredentials } from './move-typed-credentials';
import { QuestionsController } from './questions.controller';
import { RecordsController } from './records.controller';
import { Sources } from './sources';
import { SourcesController } from './sources.controller';
import { WrittenAnswers } from './written-answers';

@Module({
  imports: [
    ServiceModule.forFeature('knowledge'),
    UploadsModule,
    RecordsModule,
    FetchingModule,
    EmbeddingsModule,
    SearchModule,
    SyncsModule,
  ],
  controllers: [SourcesController, RecordsController, AnswersController, QuestionsController],
  providers: [Sources, WrittenAnswers, MoveTypedCredentials],
})
export class SourcesModule {}
