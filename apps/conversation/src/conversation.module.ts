import { Module } from '@nestjs/common';
import { AgUiModule } from './channels/ag-ui/ag-ui.module';
import { InboxModule } from './inbox/inbox.module';
import { TranscriptsModule } from './transcripts/transcripts.module';

/** Each channel's module, and what staff read and do. These import the rest. */
@Module({ imports: [AgUiModule, InboxModule, TranscriptsModule] })
export class ConversationModule {}
