import { Module } from '@nestjs/common';
import { AgUiModule } from './channels/ag-ui/ag-ui.module';
import { TranscriptsModule } from './transcripts/transcripts.module';

/** Each channel's module, and what staff read. These import the rest. */
@Module({ imports: [AgUiModule, TranscriptsModule] })
export class ConversationModule {}
