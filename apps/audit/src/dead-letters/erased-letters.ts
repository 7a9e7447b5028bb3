import type { SessionData, WakilEvent } from '@wakil/contracts';
import { openDeadLetter, sealDeadLetter } from '@wakil/messaging';
import { type Sealer, SealError } from '@wakil/sealing';
import type { EntityManager } from 'typeorm';
import { ERASED, isErased, sessionOf } from '../entries/erasures';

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
  const entries = await tx.query<{ data: SessionData }[]>(
    `SELECT data FROM audit.entries WHERE type = '${ERASED}' AND subject = $1`,
    [sessionOf(event)],
  );
  const erasures = entries.map(({ data }) => data);
  return isErased(event.data, erasures) ? sealDeadLetter(sealer, id, rest) : message;
}

/** Letters are few and may be large, so they are opened one at a time. */
export async function eraseInLetters(tx: EntityManager, sealer: Sealer): Promise<void> {
  for (const { id } of await tx.query<{ id: string }[]>('SELECT id FROM audit.dead_letters')) {
    const [letter] = await tx.query<{ message: string }[]>(
      'SELECT message FROM audit.dead_letters WHERE id = $1',
      [id],
    );
    const message = letter && (await withoutErased(tx, sealer, id, letter.message));
    if (message !== letter?.message)
      await tx.query('UPDATE audit.dead_letters SET message = $2 WHERE id = $1', [id, message]);
  }
}
