import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ConversationStore } from './conversation-store';
import { ConversationRow } from './conversation.entity';
import { ErasuresController } from './erasures.controller';
import { ExpiredSecrets } from './expired-secrets';
import { Leases } from './leases';
import { MessageRow } from './message.entity';
import { TurnStore } from './turn-store';

@Module({
  imports: [ServiceModule.forFeature('conversation', [ConversationRow, MessageRow])],
  controllers: [ErasuresController],
  providers: [Leases, ConversationStore, TurnStore, ExpiredSecrets],
  exports: [ConversationStore, TurnStore],
})
export class StorageModule {}
