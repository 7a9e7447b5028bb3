import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { DueChats } from './chat-queue';
import { ConversationStore } from './conversation-store';
import { ConversationRow } from './conversation.entity';
import { ErasuresController } from './erasures.controller';
import { ExpiredSecrets } from './expired-secrets';
import { ConversationLeases } from './leases';
import { MessageRow } from './message.entity';
import { RatingStore } from './rating-store';
import { RatingRow } from './rating.entity';
import { TurnStore } from './turn-store';

@Module({
  imports: [ServiceModule.forFeature('conversation', [ConversationRow, MessageRow, RatingRow])],
  controllers: [ErasuresController],
  providers: [ConversationLeases, DueChats, ConversationStore, RatingStore, TurnStore, ExpiredSecrets],
  exports: [DueChats, ConversationStore, RatingStore, TurnStore],
})
export class StorageModule {}
