import type { WakilEvent } from '@wakil/contracts';
import { openDeadLetter, sealDeadLetter } from '@wakil/messaging';
import { type Sealer, SealError } from '@wakil/sealing';
import type { EntityManager } from 'typeorm';

export const ERASED = 'wakil.session.erased';

export const sessionOf = ({ data }: WakilEvent): string => ('sessionId' in data && data.sessionId) || '';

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
  const erasures = personal
    ? await tx.query<object[]>(`SELECT FROM audit.entries WHERE type = '${ERASED}' AND subject = $1`, [
        sessionOf(event),
      ])
    : [];
  return erasures.length ? sealDeadLetter(sealer, id, rest) : message;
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
