import { Injectable } from '@nestjs/common';
import {
  Problem,
  UUID,
  type WakilEvent,
  type WebhookDelivery,
  type WebhookDeliveryPage,
  type WebhookDeliveryQuery,
} from '@wakil/contracts';
import { Database, pageOf } from '@wakil/database';
import { Outbox } from '@wakil/messaging';
import { because, wordReason } from '@wakil/phrases';
import { newId, Sealer } from '@wakil/sealing';
import { daysAgo, type Trim } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { DeliveryRow } from './delivery.entity';
import { Dispatcher } from './dispatcher';
import { lockWebhook, recordOutcomes } from './queue';
import { openReceiver } from './receiver';
import { Sender } from './sender';
import { webhookEvent } from './webhook-event';
import { WebhookRow } from './webhook.entity';
import { found } from './webhooks';

/** The history names events, so it is kept no longer than the log keeps them. */
export const oldDeliveries = ({ limits, retentionDays = Infinity }: Settings): Trim => ({
  table: 'deliveries',
  where: `status <> 'pending' AND last_attempt_at < $1`,
  values: [daysAgo(Math.min(limits.keptDeliveryDays, retentionDays))],
});

const deliveryOf = ({ id, type, subject, time, status, attempts, ...row }: DeliveryRow): WebhookDelivery => ({
  id,
  type,
  subject,
  time,
  status,
  attempts,
  lastAttemptAt: row.lastAttemptAt ?? undefined,
  nextAttemptAt: row.nextAttemptAt ?? undefined,
  httpStatus: row.httpStatus ?? undefined,
  durationMs: row.durationMs ?? undefined,
  error: row.error ? wordReason(row.error) : undefined,
  reason: row.error ?? undefined,
});

const noSuchDelivery = () => new Problem('not_found', because('webhook.delivery_not_found'));

/** A webhook's history, and the deliveries that an admin asks for. */
@Injectable()
export class Deliveries {
  constructor(
    private readonly db: Database,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
    private readonly settings: Settings,
    private readonly sender: Sender,
    private readonly dispatcher: Dispatcher,
  ) {}

  async list(name: string, query: WebhookDeliveryQuery): Promise<WebhookDeliveryPage> {
    const { id } = found(name, await this.db.manager.findOneBy(WebhookRow, { name }));
    const where = { webhookId: id, status: query.status };
    const { items, next } = await pageOf(this.db.manager, DeliveryRow, query, { where });
    return { items: items.map(deliveryOf), next };
  }

  /** Queues one delivery again, or with no `id` all that failed. Gives their number. */
  async replay(name: string, actor: string, id?: string): Promise<number> {
    const count = await this.outbox.transaction(async (tx, emit) => {
      const { id: webhookId } = found(name, await lockWebhook(tx, { name }));
      if (id !== undefined && !UUID.pattern.test(id)) throw noSuchDelivery();
      const { affected = 0 } = await tx.update(
        DeliveryRow,
        id ? { webhookId, id } : { webhookId, status: 'failed' },
        {
          status: 'pending',
          tries: 0,
          nextAttemptAt: () => 'now()',
        },
      );
      if (id && !affected) throw noSuchDelivery();
      if (affected) emit(webhookEvent('replayed', name, actor));
      return affected;
    });
    this.dispatcher.wake();
    return count;
  }

  /** Sends the event that puts the test itself on record: once, at once, and whatever the webhook's types and status. */
  async test(name: string, actor: string): Promise<WebhookDelivery> {
    const [id, time] = [newId(), new Date()];
    const { webhookId, receiver, event } = await this.outbox.transaction(async (tx, emit) => {
      const hook = found(name, await lockWebhook(tx, { name }));
      const receiver = openReceiver(this.sealer, hook);
      const envelope = { specversion: '1.0', id, source: '/wakil/audit', time: time.toISOString() } as const;
      const event: WakilEvent = { ...envelope, ...webhookEvent('tested', name, actor, receiver.url) };
      emit(event);
      const { type, subject } = event;
      // It comes due only if this replica dies before it has recorded the attempt.
      const nextAttemptAt = new Date(Date.now() + 2 * this.settings.limits.webhookTimeoutMs);
      const row = {
        webhookId: hook.id,
        id,
        sequence: 0,
        type,
        subject,
        time,
        attempts: 0,
        tries: 1,
        nextAttemptAt,
      };
      await tx.insert<object>(DeliveryRow, { ...row, status: 'pending' });
      return { webhookId: hook.id, receiver, event };
    });
    const attempt = await this.sender.send(receiver, { ...event, time });
    await recordOutcomes(this.db.manager, webhookId, [{ id, tries: 1, maxTries: 1, attempt }]);
    const row = await this.db.manager.findOneBy(DeliveryRow, { webhookId, id });
    if (!row) throw noSuchDelivery();
    return deliveryOf(row);
  }
}
