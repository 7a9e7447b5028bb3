import { Injectable } from '@nestjs/common';
import { type DeadLetterPage, type PageQuery, Problem, UUID, type WakilEvent } from '@wakil/contracts';
import { Database, pageOf } from '@wakil/database';
import { openDeadLetter, Outbox } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { keyIdOf, Sealer, SealError } from '@wakil/sealing';
import type { Resealer } from '@wakil/service';
import type { EntityManager } from 'typeorm';
import { readHead } from '../chain/chain';
import { DeadLetterRow } from './dead-letter.entity';
import { withoutErased } from './erased-letters';

async function takeOut(manager: EntityManager, id: string): Promise<DeadLetterRow> {
  const row = UUID.pattern.test(id) && (await manager.findOneBy(DeadLetterRow, { id }));
  if (!row) throw new Problem('not_found', because('audit.dead_letter_not_found'));
  await manager.delete(DeadLetterRow, { id });
  return row;
}

/** A dead letter is sealed twice over and is not rewritten: an old key is needed until it is replayed or deleted. */
export const oldDeadLetters: Resealer = async ({ db }, keyId) =>
  (await db.rows<{ start: string }>('SELECT left(message, 8) AS start FROM audit.dead_letters')).filter(
    ({ start }) => keyIdOf(start) === keyId,
  ).length;

/** Every service's dead letters. The topic forgets them, so they wait here for an admin. */
@Injectable()
export class DeadLetters {
  constructor(
    private readonly db: Database,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
  ) {}

  async keep(events: WakilEvent<'dead-letters'>[]): Promise<void> {
    for (const { subject, time, data, personal } of events) {
      await this.db.manager.transaction(async (tx) => {
        // Under the chain's lock, so that an erasure is either seen here or finds the letter.
        await readHead(tx, 'FOR SHARE');
        const message = await withoutErased(tx, this.sealer, subject, personal as string);
        const row = { ...data, id: subject, time: new Date(time), message };
        await tx.createQueryBuilder().insert().into(DeadLetterRow).values(row).orIgnore().execute();
      });
    }
  }

  list(query: PageQuery): Promise<DeadLetterPage> {
    const select = { id: true, time: true, consumer: true, stream: true, reason: true };
    return pageOf(this.db.manager, DeadLetterRow, query, { select });
  }

  /** Sends the event again, with its own id, so that consumers that had handled it do nothing. */
  replay(id: string): Promise<void> {
    return this.outbox.transaction(async (tx, emit) => {
      const { message } = await takeOut(tx, id);
      try {
        emit(openDeadLetter(this.sealer, id, message));
      } catch (error) {
        if (!(error instanceof SealError)) throw error;
        throw new Problem('conflict', because('audit.dead_letter_unreadable'));
      }
    });
  }

  async delete(id: string): Promise<void> {
    await takeOut(this.db.manager, id);
  }
}
