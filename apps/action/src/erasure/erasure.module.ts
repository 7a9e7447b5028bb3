import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { StorageModule } from '../storage/storage.module';
import { ErasureRow } from './erasure.entity';
import { Erasures } from './erasures';
import { ErasuresController } from './erasures.controller';

@Module({
  imports: [ServiceModule.forFeature('action', [ErasureRow]), StorageModule],
  controllers: [ErasuresController],
  providers: [Erasures],
})
export class ErasureModule {}
