import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { FetchingModule } from '../fetching/fetching.module';
import { IndexesModule } from '../indexes/indexes.module';
import { RecordsModule } from '../records/records.module';
import { HistoryController } from './history.controller';
import { Leases } from './leases';
import { Sweeper } from './sweeper';
import { SyncRunner } from './sync-runner';
import { SyncWorker } from './sync-worker';

@Module({
  imports: [ServiceModule.forFeature('knowledge'), RecordsModule, FetchingModule, IndexesModule],
  controllers: [HistoryController],
  providers: [Leases, SyncRunner, SyncWorker, Sweeper],
  exports: [SyncWorker],
})
export class SyncsModule {}
