import { Module } from '@nestjs/common';
import { AgentCalls } from '@wakil/agent-calls';
import { VisitorLimits } from '@wakil/limits';
import { defineService, sealedColumn, ServiceModule } from '@wakil/service';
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

@Module({
  imports: [ServiceModule.forFeature('conversation')],
  controllers: [ConversationsController, TranscriptsController, ErasuresController],
  providers: [
    AgentCalls,
    VisitorLimits,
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
})
class ConversationModule {}

export const conversationService = defineService({
  name: 'conversation',
  module: ConversationModule,
  replicates: ['agent', 'version', 'secret'],
  entities: [],
  migrations,
  trims,
  resealers: [
    sealedColumn('conversations', 'state', sealOwner),
    sealedColumn('messages', 'message', sealOwner, 'conversation_id'),
    sealedColumn('unanswered', 'question', sealOwner, 'conversation_id'),
  ],
});
