import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ModelsModule } from '../models/models.module';
import { ConversationRow } from '../storage/conversation.entity';
import { StorageModule } from '../storage/storage.module';
import { UnansweredRow } from '../storage/unanswered.entity';
import { Transcripts } from './transcripts';
import { TranscriptsController } from './transcripts.controller';

@Module({
  imports: [
    ServiceModule.forFeature('conversation', [ConversationRow, UnansweredRow]),
    ModelsModule,
    StorageModule,
  ],
  controllers: [TranscriptsController],
  providers: [Transcripts],
})
export class TranscriptsModule {}
