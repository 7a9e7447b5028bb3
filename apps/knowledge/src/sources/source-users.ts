import { type Ask, faultAt, Problem } from '@wakil/contracts';
import type { Database } from '@wakil/database';
import type { Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { ArrayContains, type EntityManager, Raw } from 'typeorm';
import { HoldRow } from './hold.entity';

/** Notes that an agent is being published with these sources. A hold that has ended stays on record for a while. */
export async function holdSources(db: Database, { holdId, ids, ms }: Ask<'knowledge.hold'>): Promise<void> {
  const holds = db.manager.getRepository(HoldRow);
  await holds.delete({ until: Raw((until) => `${until} < now() - interval '1 hour'`) });
  await holds
    .createQueryBuilder()
    .insert()
    .values({ id: holdId, sources: ids, until: () => `now() + :ms * interval '1 millisecond'` })
    .orUpdate(['until'], ['id'])
    .setParameter('ms', ms)
    .execute();
  // Waits for a deletion that looked for holds just before this one was there.
  if (ms) await db.rows('SELECT FROM knowledge.sources WHERE id = ANY ($1) FOR SHARE', [ids]);
}

const REFUSED = {
  delete: 'source.cannot_delete',
  makeLive: 'source.cannot_make_live',
  makeSynced: 'source.cannot_make_synced',
  move: 'source.cannot_move',
} as const;

/**
 * Refuses a change that would break the searches of published agents.
 * The change's transaction, once it has locked the source, calls the result, which refuses if a publish may have
 * ended since the agents were listed, or is still under way.
 */
export async function requireUnused(
  db: Database,
  transport: Transport,
  sourceId: string,
  change: keyof typeof REFUSED,
  movedTo?: { team?: string },
): Promise<(tx: EntityManager) => Promise<void>> {
  const [asked] = await db.rows<{ at: string }>('SELECT now()::text AS at');
  const agents = await transport.ask('config.sourceUsers', { sourceId, movedTo });
  const refused = because(REFUSED[change], { id: sourceId });
  if (agents.length)
    throw new Problem(
      'conflict',
      because('source.in_use', { refused, agents }),
      agents.map((id) => faultAt(`agents.${id}`, because('source.used_by_agent'))),
    );
  return async (tx) => {
    const until = Raw((column) => `${column} >= CAST(:askedAt AS timestamptz)`, { askedAt: asked?.at });
    if (await tx.existsBy(HoldRow, { sources: ArrayContains([sourceId]), until }))
      throw new Problem('conflict', because('source.being_published', { refused }));
  };
}
