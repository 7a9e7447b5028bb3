import { type Ask, Problem } from '@wakil/contracts';
import type { Database } from '@wakil/database';
import type { Transport } from '@wakil/messaging';
import type { EntityManager } from 'typeorm';

/** Notes that an agent is being published with these sources. A hold that has ended stays on record for a while. */
export async function holdSources(db: Database, { holdId, ids, ms }: Ask<'knowledge.hold'>): Promise<void> {
  await db.rows(
    `WITH old AS (DELETE FROM knowledge.holds WHERE until < now() - interval '1 hour')
     INSERT INTO knowledge.holds VALUES ($1, $2, now() + $3 * interval '1 millisecond')
     ON CONFLICT (id) DO UPDATE SET until = excluded.until`,
    [holdId, ids, ms],
  );
  // Waits for a deletion that looked for holds just before this one was there.
  if (ms) await db.rows('SELECT FROM knowledge.sources WHERE id = ANY ($1) FOR SHARE', [ids]);
}

/**
 * Refuses a change that would break the searches of published agents. `change` completes "cannot be ...".
 * The change's transaction, once it has locked the source, calls the result, which refuses if a publish may have
 * ended since the agents were listed, or is still under way.
 */
export async function requireUnused(
  db: Database,
  transport: Transport,
  sourceId: string,
  change: string,
): Promise<(tx: EntityManager) => Promise<void>> {
  const [asked] = await db.rows<{ at: string }>('SELECT now()::text AS at');
  const agents = await transport.ask('config.sourceUsers', { sourceId });
  const refused = `The source "${sourceId}" cannot be ${change}`;
  if (agents.length)
    throw new Problem(
      'conflict',
      `${refused} while published agents use it: ${agents.join(', ')}. Publish them without it first.`,
      agents.map((id) => ({ path: `agents.${id}`, message: 'uses the source' })),
    );
  return async (tx) => {
    const holds = await tx.query<unknown[]>(
      'SELECT FROM knowledge.holds WHERE $1 = ANY (sources) AND until >= $2::timestamptz',
      [sourceId, asked?.at],
    );
    if (holds.length) throw new Problem('conflict', `${refused} while an agent is being published with it.`);
  };
}
