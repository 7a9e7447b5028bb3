// A session forgets its visitor when they leave, while their runs stay. A visit keeps the link that an erasure needs.
import type { Stays } from '@wakil/contracts';
import type { Sealer } from '@wakil/sealing';
import type { EntityManager } from 'typeorm';
import { type SessionState, stayIn, type StoredSession } from '../sessions/session-state';

// A visit from format 2 has no stay. It was over when the first that has one began.
const RECORD = `
  WITH earlier AS (UPDATE session.visits SET until = $3 WHERE session_id = $1 AND stay IS NULL AND until IS NULL)
  INSERT INTO session.visits (id, session_id, agent_id, stay, until, name) VALUES (gen_random_uuid(), $1, $2, $3, $4, decode($5, 'base64'))
  ON CONFLICT (session_id, stay) DO UPDATE SET until = excluded.until`;

export const visitOwner = (sessionId: string): string => `visit:${sessionId}`;

/** The hash of the account name or, for a visitor whom the site vouched for, of the JWT's subject. */
export const nameIn = ({ account, subject }: SessionState): string | undefined => account || subject;

/** Notes who is in the session, if anybody is. `until` is the stay that follows theirs, once they have left. */
export async function recordVisit(
  tx: EntityManager,
  sealer: Sealer,
  { id, agentId, state }: StoredSession,
  until?: string,
): Promise<void> {
  const account = nameIn(state);
  if (account)
    await tx.query(RECORD, [id, agentId, stayIn(state), until, sealer.seal({ account }, visitOwner(id))]);
}

/** Deletes a visitor's visits to a session, and gives their stays. `present` is the stay that is going on. */
export async function takeVisits(
  tx: EntityManager,
  sealer: Sealer,
  sessionId: string,
  names: Set<unknown>,
  present: string | undefined,
): Promise<Stays[]> {
  const visits = await tx.query<{ id: string; stay: string | null; until: string | null; name: Buffer }[]>(
    'SELECT id, stay, until, name FROM session.visits WHERE session_id = $1 ORDER BY stay NULLS FIRST',
    [sessionId],
  );
  const theirs = visits.filter(({ name }) =>
    names.has(nameIn(sealer.open(name, visitOwner(sessionId)) as SessionState)),
  );
  await tx.query('DELETE FROM session.visits WHERE id = ANY($1)', [theirs.map(({ id }) => id)]);
  return theirs
    .map(({ stay, until }) => ({
      from: stay || undefined,
      until: until ?? (stay === null ? present : undefined),
    }))
    .filter(({ until }) => until !== '');
}
