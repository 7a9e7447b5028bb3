import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ParticipantsModule } from '../participants/participants.module';
import { StorageModule } from '../storage/storage.module';
import { TranscriptsModule } from '../transcripts/transcripts.module';
import { SavedTestsController } from './saved-tests.controller';

@Module({
  imports: [ServiceModule.forFeature('conversation'), ParticipantsModule, StorageModule, TranscriptsModule],
  controllers: [SavedTestsController],
})
export class SavedTestsModule {}
