import { Module } from '@nestjs/common';
import { ParticipantsModule } from '../../participants/participants.module';
import { TurnsModule } from '../../turns/turns.module';
import { AgUiChannel } from './ag-ui-channel';
import { ConversationsController } from './conversations.controller';

@Module({
  imports: [ParticipantsModule, TurnsModule],
  controllers: [ConversationsController],
  providers: [AgUiChannel],
})
export class AgUiModule {}
