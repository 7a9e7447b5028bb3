import { actorOf, type Caller } from '@wakil/contracts';
import type { EntityManager } from 'typeorm';
import { KeyRow } from './key.entity';

/** The member of staff who is calling, or who made the key that is, as the log names them. */
export async function personBehind(manager: EntityManager, caller: Caller): Promise<string | null> {
  if (caller.kind !== 'key') return null;
  if (caller.signIn) return actorOf(caller);
  return (await manager.findOneBy(KeyRow, { id: caller.id }))?.madeBy ?? null;
}
