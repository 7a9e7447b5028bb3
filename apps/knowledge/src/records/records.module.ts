import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { RecordTable } from './record-table';

@Module({
  imports: [ServiceModule.forFeature('knowledge')],
  providers: [RecordTable],
  exports: [RecordTable],
})
export class RecordsModule {}
