import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { RecordsModule } from '../records/records.module';
import { Indexes } from './indexes';

@Module({
  imports: [ServiceModule.forFeature('knowledge'), RecordsModule],
  providers: [Indexes],
  exports: [Indexes],
})
export class IndexesModule {}
