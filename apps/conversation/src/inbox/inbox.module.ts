import { Module } from '@nestjs/common';
import { ServiceModule } from '@wakil/service';
import { ChangesModule } from '../changes/changes.module';
import { ParticipantsModule } from '../participants/participants.module';
import { ConversationRow } from '../storage/conversation.entity';
import { TranscriptsModule } from '../transcripts/transcripts.module';
import { TurnsModule } from '../turns/turns.module';
import { HandoffTimer } from './handoff-timer';
import { InboxList } from './inbox-list';
import { InboxController } from './inbox.controller';
import { Operators } from './operators';

@Module({
  imports: [
    ServiceModule.forFeature('conversation', [ConversationRow]),
    ChangesModule,
    ParticipantsModule,
    TranscriptsModule,
    TurnsModule,
  ],
  controllers: [InboxController],
  providers: [HandoffTimer, InboxList, Operators],
})
export class InboxModule {}
