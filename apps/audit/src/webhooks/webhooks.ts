import { Injectable } from '@nestjs/common';
import {
  durationMs,
  faultsAt,
  type NewWebhook,
  Problem,
  type SavedWebhook,
  type SecretRotation,
  type Webhook,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { plainUrlFault } from '@wakil/http-call';
import { Outbox, Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { newId, Sealer } from '@wakil/sealing';
import { requireRevision, revisionOf } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { EntityManager } from 'typeorm';
import { readHead } from '../chain/chain';
import { DeliveryRow } from './delivery.entity';
import { Dispatcher } from './dispatcher';
import { typeFaults } from './event-types';
import { lockWebhook } from './queue';
import { newSecret, openReceiver, sealReceiver } from './receiver';
import { STANDING, type Standing } from './standing';
import { webhookEvent } from './webhook-event';
import { WebhookRow } from './webhook.entity';

const HEALTHY = { failures: 0, failingSince: null, heldUntil: null };

const stampOf = ({ id, revision }: WebhookRow) => ({ id, revision });

export function found(name: string, row: WebhookRow | null): WebhookRow {
  if (!row) throw new Problem('not_found', because('webhook.not_found', { id: name }));
  return row;
}

/** Somebody has seen to the receiver, so its failures are forgotten and its retries need not wait. */
async function startAfresh(tx: EntityManager, { id, revision }: WebhookRow, change: Partial<WebhookRow>) {
  await tx.update(WebhookRow, { id }, { ...HEALTHY, ...change, revision: revision + 1 });
  await tx.update(DeliveryRow, { webhookId: id, status: 'pending' }, { nextAttemptAt: () => 'now()' });
}

@Injectable()
export class Webhooks {
  constructor(
    private readonly db: Database,
    private readonly outbox: Outbox,
    private readonly transport: Transport,
    private readonly sealer: Sealer,
    private readonly settings: Settings,
    private readonly dispatcher: Dispatcher,
  ) {}

  async list(): Promise<Webhook[]> {
    return this.show(await this.db.manager.find(WebhookRow, { order: { name: 'ASC' } }));
  }

  async get(name: string): Promise<Webhook> {
    const [shown] = await this.show([found(name, await this.db.manager.findOneBy(WebhookRow, { name }))]);
    return shown as Webhook;
  }

  /** A new webhook starts at the log's end. A changed one keeps its place and its secret. */
  async save(name: string, webhook: NewWebhook, actor: string, ifRevision?: string): Promise<SavedWebhook> {
    const { url, types, agents = null, previews = false } = webhook;
    const faults = [
      ...faultsAt('url', plainUrlFault(url, this.settings.privateOrigins)),
      ...typeFaults(types),
    ];
    if (faults.length) throw Problem.of('invalid_request', faults);
    await this.transport.catchUp();
    const secret = await this.outbox.transaction(async (tx, emit) => {
      // There may be no row to lock yet, and of two who make it only one may be given a secret.
      await tx.query(`SELECT pg_advisory_xact_lock(hashtext('wakil webhooks'))`);
      const known = await lockWebhook(tx, { name });
      requireRevision('webhook', known ? stampOf(known) : undefined, ifRevision);
      emit(webhookEvent('saved', name, actor, url));
      const { secret, old } = known
        ? openReceiver(this.sealer, known)
        : { secret: newSecret(), old: undefined };
      const own = {
        receiver: sealReceiver(this.sealer, name, { url, secret, old }),
        types,
        agents,
        previews,
      };
      if (known) {
        await startAfresh(tx, known, { ...own, status: known.status === 'paused' ? 'paused' : 'active' });
        return undefined;
      }
      const { sequence: cursor } = await readHead(tx);
      const start = { id: newId(), name, revision: 1, createdAt: new Date(), cursor };
      await tx.insert(WebhookRow, { ...start, ...own, ...HEALTHY, status: 'active' });
      return secret;
    });
    this.dispatcher.wake();
    return { ...(await this.get(name)), secret };
  }

  async rotate(name: string, { keepOldFor = '1d' }: SecretRotation, actor: string): Promise<SavedWebhook> {
    const secret = newSecret();
    await this.outbox.transaction(async (tx, emit) => {
      const row = found(name, await lockWebhook(tx, { name }));
      const { url, secret: before } = openReceiver(this.sealer, row);
      const old = {
        secret: before,
        until: new Date(Date.now() + (durationMs(keepOldFor) ?? 0)).toISOString(),
      };
      await tx.update(
        WebhookRow,
        { id: row.id },
        { receiver: sealReceiver(this.sealer, name, { url, secret, old }) },
      );
      emit(webhookEvent('rotated', name, actor));
    });
    return { ...(await this.get(name)), secret };
  }

  async setStatus(name: string, status: 'active' | 'paused', actor: string): Promise<Webhook> {
    await this.outbox.transaction(async (tx, emit) => {
      const row = found(name, await lockWebhook(tx, { name }));
      await startAfresh(tx, row, { status });
      if (row.status !== status) emit(webhookEvent(status === 'active' ? 'resumed' : 'stopped', name, actor));
    });
    this.dispatcher.wake();
    return this.get(name);
  }

  /** Its ended deliveries may be many, so they are left to be trimmed. */
  delete(name: string, actor: string): Promise<void> {
    return this.outbox.transaction(async (tx, emit) => {
      const { id } = found(name, await lockWebhook(tx, { name }));
      await tx.delete(DeliveryRow, { webhookId: id, status: 'pending' });
      await tx.delete(WebhookRow, { id });
      emit(webhookEvent('deleted', name, actor));
    });
  }

  private async show(rows: WebhookRow[]): Promise<Webhook[]> {
    const standings = await this.db.rows<Standing>(`${STANDING} WHERE id = ANY($1)`, [
      rows.map(({ id }) => id),
    ]);
    return rows.map((row) => {
      const { name, types, agents, previews, status, createdAt, failingSince } = row;
      const { pending = 0, failed = 0, backlogSince } = standings.find(({ id }) => id === row.id) ?? {};
      return {
        id: name,
        url: openReceiver(this.sealer, row).url,
        types,
        agents: agents ?? undefined,
        previews,
        status,
        revision: revisionOf(stampOf(row)),
        createdAt,
        pending,
        failed,
        backlogSince: backlogSince ?? undefined,
        failingSince: failingSince ?? undefined,
      };
    });
  }
}
