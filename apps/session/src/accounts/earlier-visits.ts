import type { Sealer } from '@wakil/sealing';
import { type EntityManager, In } from 'typeorm';
import { type SessionState, stayIn } from '../state/session-state';
import { SessionRow, STATE_OWNER } from '../storage/session.entity';
import { recordLeaving } from '../storage/visits';

const BATCH_ROWS = 100;

// A visit that does not know its stay was over when the present stay began.
const END_VISITS = `
  UPDATE session.visits SET until = present FROM unnest($1::uuid[], $2::text[]) AS session (id, present)
  WHERE session_id = session.id AND stay IS NULL AND until IS NULL`;

/** Brings the visits of some sessions that an earlier release wrote up to date. False when there were none left. */
export async function recordEarlierVisits(tx: EntityManager, sealer: Sealer): Promise<boolean> {
  const rows = await tx.find(SessionRow, {
    where: { needsVisit: true },
    order: { id: 'ASC' },
    take: BATCH_ROWS,
    lock: { mode: 'pessimistic_write' },
  });
  if (!rows.length) return false;
  const ids = rows.map(({ id }) => id);
  const sessions = rows.map((row) => ({
    ...row,
    state: sealer.open(row.state, STATE_OWNER + row.id) as SessionState,
  }));
  await tx.query(END_VISITS, [ids, sessions.map(({ state }) => stayIn(state))]);
  // With no end, this records the stay that is going on.
  for (const session of sessions) await recordLeaving(tx, sealer, session);
  await tx.update(SessionRow, { id: In(ids) }, { needsVisit: false });
  return true;
}
