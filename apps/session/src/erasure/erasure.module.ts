import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { AccountsModule } from '../accounts/accounts.module';
import { LogoutsModule } from '../logouts/logouts.module';
import { StorageModule } from '../storage/storage.module';
import { Erasures } from './erasures';
import { ErasuresController } from './erasures.controller';

@Module({
  imports: [ServiceModule.forFeature('session'), AccountsModule, StorageModule, LogoutsModule],
  controllers: [ErasuresController],
  providers: [Erasures],
})
export class ErasureModule {}
