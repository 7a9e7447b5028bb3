import { Module } from '@nestjs/common';
import { AgentCalls, defineService, sealedColumn } from '@wakil/service';
import { migrations } from './migrations';
import { Models } from './models/models';
import { TokenUsage } from './models/token-usage';
import { ConversationStore, sealOwner } from './storage/conversation-store';
import { ErasuresController } from './storage/erasures.controller';
import { ExpiredSecrets } from './storage/expired-secrets';
import { Leases } from './storage/leases';
import { trims } from './storage/trims';
import { Transcripts } from './transcripts/transcripts';
import { TranscriptsController } from './transcripts/transcripts.controller';
import { ConversationsController } from './turns/conversations.controller';
import { Parties } from './turns/parties';
import { Threads } from './turns/threads';
import { Turns } from './turns/turns';

@Module({})
class ConversationModule {}

export const conversationService = defineService(ConversationModule, {
  name: 'conversation',
  replicates: ['agent', 'version', 'secret'],
  entities: [],
  migrations,
  trims,
  resealers: [
    sealedColumn('conversations', 'state', sealOwner),
    sealedColumn('messages', 'message', sealOwner, 'conversation_id'),
    sealedColumn('unanswered', 'question', sealOwner, 'conversation_id'),
  ],
  controllers: [ConversationsController, TranscriptsController, ErasuresController],
  providers: [
    AgentCalls,
    Leases,
    ConversationStore,
    ExpiredSecrets,
    TokenUsage,
    Models,
    Parties,
    Turns,
    Threads,
    Transcripts,
  ],
});
