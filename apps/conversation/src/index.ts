import { defineService, sealedColumn } from '@wakil/service';
import { ConversationModule } from './conversation.module';
import { ModelUsageRow } from './models/model-usage.entity';
import { UsageRow } from './models/usage.entity';
import { ConversationRow } from './storage/conversation.entity';
import { MessageRow } from './storage/message.entity';
import { migrations } from './storage/migrations';
import { NoteRow } from './storage/note.entity';
import { RatingRow } from './storage/rating.entity';
import { sealOwner } from './storage/sealed-state';
import { trims } from './storage/trims';
import { UnansweredRow } from './storage/unanswered.entity';

export const conversationService = defineService({
  name: 'conversation',
  module: ConversationModule,
  replicates: ['agent', 'version', 'secret'],
  entities: [ConversationRow, MessageRow, ModelUsageRow, NoteRow, RatingRow, UnansweredRow, UsageRow],
  migrations,
  trims,
  resealers: [
    sealedColumn('conversations', 'state', sealOwner),
    sealedColumn('messages', 'message', sealOwner, 'conversation_id'),
    sealedColumn('notes', 'text', sealOwner, 'conversation_id'),
    sealedColumn('ratings', 'remark', sealOwner, 'conversation_id'),
    sealedColumn('unanswered', 'question', sealOwner, 'conversation_id'),
  ],
});
