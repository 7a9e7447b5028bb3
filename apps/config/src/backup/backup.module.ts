import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ChangesModule } from '../changes/changes.module';
import { BackupController } from './backup.controller';

@Module({
  imports: [ServiceModule.forFeature('config'), ChangesModule],
  controllers: [BackupController],
})
export class BackupModule {}
