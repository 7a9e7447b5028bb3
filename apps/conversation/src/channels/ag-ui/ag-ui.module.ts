import { Module } from '@nestjs/common';
import { ChangesModule } from '../../changes/changes.module';
import { ParticipantsModule } from '../../participants/participants.module';
import { TurnsModule } from '../../turns/turns.module';
import { AgUiChannel } from './ag-ui-channel';
import { ChangeStreams } from './change-streams';
import { ConversationsController } from './conversations.controller';

@Module({
  imports: [ChangesModule, ParticipantsModule, TurnsModule],
  controllers: [ConversationsController],
  providers: [AgUiChannel, ChangeStreams],
})
export class AgUiModule {}
