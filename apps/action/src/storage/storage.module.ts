import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { RunStore } from './run-store';
import { RunRow } from './run.entity';
import { ShareLedger } from './share-ledger';

@Module({
  imports: [ServiceModule.forFeature('action', [RunRow])],
  providers: [ShareLedger, RunStore],
  exports: [ShareLedger, RunStore],
})
export class StorageModule {}
