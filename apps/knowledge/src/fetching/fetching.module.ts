import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { Fetcher } from './fetcher';

@Module({
  imports: [ServiceModule.forFeature('knowledge')],
  providers: [Fetcher],
  exports: [Fetcher],
})
export class FetchingModule {}
