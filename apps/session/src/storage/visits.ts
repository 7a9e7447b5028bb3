// A session forgets its visitor when they leave, while their runs stay. A visit keeps the link that an erasure needs.
import type { Stays } from '@wakil/contracts';
import type { Sealer } from '@wakil/sealing';
import { type EntityManager, In } from 'typeorm';
import { nameIn, type SessionState, stayIn, type StoredSession } from '../state/session-state';
import { VisitRow } from './visit.entity';

// A visit from format 2 has no stay. It was over when the first that has one began.
const RECORD = `
  WITH earlier AS (UPDATE session.visits SET until = $3 WHERE session_id = $1 AND stay IS NULL AND until IS NULL)
  INSERT INTO session.visits (id, session_id, agent_id, stay, until, name) VALUES (gen_random_uuid(), $1, $2, $3, $4, decode($5, 'base64'))
  ON CONFLICT (session_id, stay) DO UPDATE SET until = excluded.until RETURNING xmax = 0 AS "isNew"`;

export const visitOwner = (sessionId: string): string => `visit:${sessionId}`;

interface Visit {
  id: string;
  stay: string | null;
  until: string | null;
  account: string | undefined;
}

async function visitsTo(tx: EntityManager, sealer: Sealer, sessionId: string): Promise<Visit[]> {
  const rows = await tx.find(VisitRow, {
    where: { sessionId },
    order: { stay: { direction: 'ASC', nulls: 'FIRST' } },
  });
  return rows.map(({ name, ...visit }) => ({
    ...visit,
    account: (sealer.open(name, visitOwner(sessionId)) as SessionState).account,
  }));
}

const forget = (tx: EntityManager, visits: Visit[]) =>
  tx.delete(VisitRow, { id: In(visits.map(({ id }) => id)) });

/** Notes who is in the session, if anybody is. Gives whether that was not known. */
export async function recordVisit(
  tx: EntityManager,
  sealer: Sealer,
  { id, agentId, state }: StoredSession,
  until?: string,
): Promise<boolean> {
  const account = nameIn(state);
  if (!account) return false;
  const values = [id, agentId, stayIn(state), until, sealer.seal({ account }, visitOwner(id))];
  const [{ isNew }] = await tx.query<[{ isNew: boolean }]>(RECORD, values);
  return isNew;
}

/** `until` is the stay that follows, unless the session itself ends. */
export async function recordLeaving(
  tx: EntityManager,
  sealer: Sealer,
  session: StoredSession,
  until?: string,
): Promise<void> {
  if (!(await recordVisit(tx, sealer, session, until))) return;
  // They arrived under format 2. That row would stand for all the stays before theirs.
  const visits = await visitsTo(tx, sealer, session.id);
  await forget(
    tx,
    visits.filter(({ stay, account }) => stay === null && account === nameIn(session.state)).slice(0, 1),
  );
}

/** Deletes a visitor's visits to a session, and gives their stays. `present` is the stay that is going on. */
export async function takeVisits(
  tx: EntityManager,
  sealer: Sealer,
  sessionId: string,
  names: Set<unknown>,
  present: string | undefined,
): Promise<Stays[]> {
  const theirs = (await visitsTo(tx, sealer, sessionId)).filter(({ account }) => names.has(account));
  await forget(tx, theirs);
  return theirs
    .map(({ stay, until }) => ({
      from: stay || undefined,
      until: until ?? (stay === null ? present : undefined),
    }))
    .filter(({ until }) => until !== '');
}
