import { personalOwner } from '@wakil/contracts';
import { defineService, sealedColumn } from '@wakil/service';
import { AuditModule } from './audit.module';
import { CHAIN_KEY_OWNER } from './chain/chain';
import { ChainRow } from './chain/chain.entity';
import { DeadLetterRow } from './dead-letters/dead-letter.entity';
import { oldDeadLetters } from './dead-letters/dead-letters';
import { FigureRow } from './figures/figure.entity';
import { EntryRow } from './storage/entry.entity';
import { LoggedRunRow } from './storage/logged-run.entity';
import { migrations } from './storage/migrations';
import { oldDeliveries } from './webhooks/deliveries';
import { DeliveryRow } from './webhooks/delivery.entity';
import { receiverOwner } from './webhooks/receiver';
import { webhookGauges } from './webhooks/standing';
import { WebhookRow } from './webhooks/webhook.entity';

export const auditService = defineService({
  name: 'audit',
  module: AuditModule,
  entities: [EntryRow, LoggedRunRow, ChainRow, FigureRow, DeadLetterRow, WebhookRow, DeliveryRow],
  migrations,
  resealers: [
    sealedColumn('entries', 'personal', personalOwner, 'subject'),
    sealedColumn('chain', 'key', () => CHAIN_KEY_OWNER),
    sealedColumn('webhooks', 'receiver', receiverOwner, 'name'),
    oldDeadLetters,
  ],
  trims: (settings) => [oldDeliveries(settings)],
  gauges: [
    {
      name: 'wakil_dead_letters',
      help: 'Messages that are parked',
      sql: 'SELECT count(*)::int AS value FROM audit.dead_letters',
    },
    ...webhookGauges,
  ],
});
