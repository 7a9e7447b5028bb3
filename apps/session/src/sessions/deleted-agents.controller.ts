import { Controller } from '@nestjs/common';
import type { WakilEvent } from '@wakil/contracts';
import { OnEvents, Outbox } from '@wakil/messaging';
import { LessThanOrEqual } from 'typeorm';
import { SessionStore } from '../storage/session-store';
import { SessionRow } from '../storage/session.entity';

const BATCH = 50;

/** A deleted agent's sessions end with it. */
@Controller()
export class DeletedAgentsController {
  constructor(
    private readonly store: SessionStore,
    private readonly outbox: Outbox,
  ) {}

  @OnEvents({ service: 'session', name: 'agents', streams: ['config'] })
  async revoke(events: WakilEvent<'config'>[]): Promise<void> {
    for (const { type, data } of events) {
      if (type !== 'wakil.config.deleted' || data.kind !== 'agent' || !data.version) continue;
      while (await this.revokeSome(data.id, data.version, data.actor));
    }
  }

  /** A new agent of the same id begins after `lastVersion`, so a late event spares its sessions. */
  private revokeSome(agentId: string, lastVersion: number, actor: string): Promise<boolean> {
    return this.outbox.transaction(async (tx, emit) => {
      const where = { agentId, agentSince: LessThanOrEqual(lastVersion) };
      const rows = await tx.find(SessionRow, {
        select: { id: true },
        where,
        order: { id: 'ASC' },
        take: BATCH,
      });
      for (const { id } of rows) {
        const session = await this.store.lock(tx, id);
        if (session) await this.store.delete(tx, emit, session, actor);
      }
      return rows.length === BATCH;
    });
  }
}
