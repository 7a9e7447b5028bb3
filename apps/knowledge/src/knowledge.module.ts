import { Module } from '@nestjs/common';
import { EmbeddingsModule } from './embeddings/embeddings.module';
import { RoutesModule } from './routes/routes.module';
import { SearchModule } from './search/search.module';
import { SourcesModule } from './sources/sources.module';
import { SyncsModule } from './syncs/syncs.module';

@Module({
  imports: [RoutesModule, SourcesModule, SyncsModule, SearchModule, EmbeddingsModule],
})
export class KnowledgeModule {}
