import { Module } from '@nestjs/common';
import { personalOwner } from '@wakil/contracts';
import { defineService, ServiceModule, sealedColumn } from '@wakil/service';
import { Chain, CHAIN_KEY_OWNER } from './chain/chain';
import { ChainController } from './chain/chain.controller';
import { Retention } from './chain/retention';
import { Verifier } from './chain/verifier';
import { DeadLetterRow } from './dead-letters/dead-letter.entity';
import { DeadLetters, oldDeadLetters } from './dead-letters/dead-letters';
import { DeadLettersController } from './dead-letters/dead-letters.controller';
import { Appender } from './entries/appender';
import { Entries } from './entries/entries';
import { EntriesController } from './entries/entries.controller';
import { EntryRow } from './entries/entry.entity';
import { FiguresController } from './figures/figures.controller';
import { migrations } from './migrations';
import { LoggedRuns } from './runs/logged-runs';
import { LoggedRunsController } from './runs/logged-runs.controller';

@Module({
  imports: [ServiceModule.forFeature('audit')],
  controllers: [
    EntriesController,
    ChainController,
    FiguresController,
    LoggedRunsController,
    DeadLettersController,
  ],
  providers: [Chain, Appender, Verifier, Retention, Entries, LoggedRuns, DeadLetters],
})
class AuditModule {}

export const auditService = defineService({
  name: 'audit',
  module: AuditModule,
  entities: [EntryRow, DeadLetterRow],
  migrations,
  resealers: [
    sealedColumn('entries', 'personal', personalOwner, 'subject'),
    sealedColumn('chain', 'key', () => CHAIN_KEY_OWNER),
    oldDeadLetters,
  ],
  gauges: [
    {
      name: 'wakil_dead_letters',
      help: 'Messages that are parked',
      sql: 'SELECT count(*)::int AS value FROM audit.dead_letters',
    },
  ],
});
