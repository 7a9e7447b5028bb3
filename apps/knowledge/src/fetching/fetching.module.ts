import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { UploadsModule } from '../uploads/uploads.module';
import { Fetcher } from './fetcher';

@Module({
  imports: [ServiceModule.forFeature('knowledge'), UploadsModule],
  providers: [Fetcher],
  exports: [Fetcher],
})
export class FetchingModule {}
