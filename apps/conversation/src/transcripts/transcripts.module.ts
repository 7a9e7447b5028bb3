import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ModelsModule } from '../models/models.module';
import { ConversationRow } from '../storage/conversation.entity';
import { NoteRow } from '../storage/note.entity';
import { StorageModule } from '../storage/storage.module';
import { Notes } from './notes';
import { Transcripts } from './transcripts';
import { TranscriptsController } from './transcripts.controller';

@Module({
  imports: [
    ServiceModule.forFeature('conversation', [ConversationRow, NoteRow]),
    ModelsModule,
    StorageModule,
  ],
  controllers: [TranscriptsController],
  providers: [Notes, Transcripts],
  exports: [Notes, Transcripts],
})
export class TranscriptsModule {}
