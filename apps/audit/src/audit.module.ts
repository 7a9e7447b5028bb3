import { Module } from '@nestjs/common';
import { DeadLettersModule } from './dead-letters/dead-letters.module';
import { EntriesModule } from './entries/entries.module';
import { FiguresModule } from './figures/figures.module';
import { ReplaysModule } from './replay/replays.module';
import { LoggedRunsModule } from './runs/logged-runs.module';
import { VerificationModule } from './verification/verification.module';
import { WebhooksModule } from './webhooks/webhooks.module';

@Module({
  imports: [
    EntriesModule,
    VerificationModule,
    FiguresModule,
    LoggedRunsModule,
    ReplaysModule,
    DeadLettersModule,
    WebhooksModule,
  ],
})
export class AuditModule {}
