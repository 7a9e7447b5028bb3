import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { EmbeddingsModule } from '../embeddings/embeddings.module';
import { IndexesModule } from '../indexes/indexes.module';
import { Search } from './search';
import { SearchController } from './search.controller';

@Module({
  imports: [ServiceModule.forFeature('knowledge'), IndexesModule, EmbeddingsModule],
  controllers: [SearchController],
  providers: [Search],
  exports: [Search],
})
export class SearchModule {}
