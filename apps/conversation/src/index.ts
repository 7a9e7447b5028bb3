import { defineService, digestKeyResealer, DigestKeyRow, sealedColumn } from '@wakil/service';
import { ConversationModule } from './conversation.module';
import { ModelUsageRow } from './models/model-usage.entity';
import { UsageRow } from './models/usage.entity';
import { ArrivalRow } from './storage/arrival.entity';
import { chatGauges, END_RESTORED_QUEUES } from './storage/chat-upkeep';
import { chatOwner, ChatRow } from './storage/chat.entity';
import { ConversationRow } from './storage/conversation.entity';
import { deliveryOwner, DeliveryRow } from './storage/delivery.entity';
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
  entities: [
    ArrivalRow,
    ChatRow,
    ConversationRow,
    DeliveryRow,
    DigestKeyRow,
    MessageRow,
    ModelUsageRow,
    NoteRow,
    RatingRow,
    UnansweredRow,
    UsageRow,
  ],
  migrations,
  trims,
  gauges: chatGauges,
  afterRestore: END_RESTORED_QUEUES,
  resealers: [
    digestKeyResealer,
    sealedColumn('chats', 'address', chatOwner, 'key'),
    sealedColumn('arrivals', 'content', chatOwner, 'key'),
    sealedColumn('deliveries', 'content', deliveryOwner),
    sealedColumn('conversations', 'state', sealOwner),
    sealedColumn('messages', 'message', sealOwner, 'conversation_id'),
    sealedColumn('notes', 'text', sealOwner, 'conversation_id'),
    sealedColumn('ratings', 'remark', sealOwner, 'conversation_id'),
    sealedColumn('unanswered', 'question', sealOwner, 'conversation_id'),
  ],
});
