import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ModelsModule } from '../models/models.module';
import { ConversationRow } from '../storage/conversation.entity';
import { NoteRow } from '../storage/note.entity';
import { StorageModule } from '../storage/storage.module';
import { ConversationList } from './conversation-list';
import { ConversationListController } from './conversation-list.controller';
import { FirstMessages } from './first-messages';
import { Notes } from './notes';
import { TextSearch } from './text-search';
import { Transcripts } from './transcripts';
import { TranscriptsController } from './transcripts.controller';

@Module({
  imports: [
    ServiceModule.forFeature('conversation', [ConversationRow, NoteRow]),
    ModelsModule,
    StorageModule,
  ],
  controllers: [ConversationListController, TranscriptsController],
  providers: [TextSearch, ConversationList, FirstMessages, Notes, Transcripts],
  exports: [FirstMessages, Notes, Transcripts],
})
export class TranscriptsModule {}
