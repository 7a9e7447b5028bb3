import { Module } from '@nestjs/common';
import { AgUiModule } from './channels/ag-ui/ag-ui.module';
import { MessengersModule } from './channels/messengers/messengers.module';
import { FiguresModule } from './figures/figures.module';
import { InboxModule } from './inbox/inbox.module';
import { RunNewsModule } from './run-news/run-news.module';
import { SavedTestsModule } from './saved-tests/saved-tests.module';
import { TranscriptsModule } from './transcripts/transcripts.module';
import { UnansweredModule } from './unanswered/unanswered.module';

/** Each channel's module, and what staff read and do. These import the rest. */
@Module({
  imports: [
    RunNewsModule,
    AgUiModule,
    MessengersModule,
    FiguresModule,
    InboxModule,
    SavedTestsModule,
    TranscriptsModule,
    UnansweredModule,
  ],
})
export class ConversationModule {}
