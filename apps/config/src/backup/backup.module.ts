import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ChangesModule } from '../changes/changes.module';
import { BackupController } from './backup.controller';
import { Backups } from './backups';

@Module({
  imports: [ServiceModule.forFeature('config'), ChangesModule],
  controllers: [BackupController],
  providers: [Backups],
})
export class BackupModule {}
