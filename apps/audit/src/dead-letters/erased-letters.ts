import type { SessionData, WakilEvent } from '@wakil/contracts';
import { openDeadLetter, sealDeadLetter } from '@wakil/messaging';
import { type Sealer, SealError } from '@wakil/sealing';
import type { EntityManager } from 'typeorm';
import { EntryRow } from '../storage/entry.entity';
import { ERASED, isErased, sessionOf } from '../storage/erasures';
import { DeadLetterRow } from './dead-letter.entity';

/** A letter's message, less its personal part if its visitor has been erased. It can still be replayed. */
export async function withoutErased(
  tx: EntityManager,
  sealer: Sealer,
  id: string,
  message: string,
): Promise<string> {
  let event: WakilEvent;
  try {
    event = openDeadLetter(sealer, id, message);
  } catch (error) {
    if (error instanceof SealError) return message;
    throw error;
  }
  const { personal, ...rest } = event;
  if (!personal) return message;
  const entries = await tx.findBy(EntryRow, { type: ERASED, subject: sessionOf(event) });
  const erasures = entries.map(({ data }) => data as SessionData);
  return isErased(event.data, erasures) ? sealDeadLetter(sealer, id, rest) : message;
}

/** Letters are few and may be large, so they are opened one at a time. */
export async function eraseInLetters(tx: EntityManager, sealer: Sealer): Promise<void> {
  for (const { id } of await tx.find(DeadLetterRow, { select: { id: true } })) {
    const letter = await tx.findOneBy(DeadLetterRow, { id });
    if (!letter) continue;
    const message = await withoutErased(tx, sealer, id, letter.message);
    if (message !== letter.message) await tx.update(DeadLetterRow, { id }, { message });
  }
}
