import { idAt, type NewErasure } from '@wakil/contracts';
import type { Database } from '@wakil/database';
import { stringifyJson } from '@wakil/json';
import { hashToken, type Sealer } from '@wakil/sealing';
import { claimantOf } from '../logins/who';
import { nameIn, type SessionState } from '../sessions/session-state';
import { STATE_OWNER } from '../sessions/session.entity';
import { visitOwner } from './visits';

const PLACES = [
  { select: 'SELECT id, session_id AS "sessionId", name AS sealed FROM session.visits', ownerOf: visitOwner },
  {
    select: 'SELECT id, id AS "sessionId", state AS sealed FROM session.sessions',
    ownerOf: (id: string) => STATE_OWNER + id,
  },
];

/** The names that the visitor's visits may be under. */
export function namesOf({ account, subject }: NewErasure): Set<unknown> {
  if (account) return new Set([claimantOf({ account }, [{ name: 'account', type: 'string' }], {}).account]);
  // The site may have signed it as a string or as a number.
  return new Set([stringifyJson(subject), subject].map((json = '') => hashToken(`jwt ${json}`)));
}

/** Every session in which the visitor logged in. Names are sealed, so it reads all of the agent's: erasures are rare. */
export async function sessionsOf(db: Database, sealer: Sealer, visitor: NewErasure): Promise<string[]> {
  const names = namesOf(visitor);
  const found = new Set<string>();
  for (const { select, ownerOf } of PLACES) {
    for (let after: string | undefined = idAt(0); after;) {
      const rows: { id: string; sessionId: string; sealed: Buffer }[] = await db.rows(
        `${select} WHERE agent_id = $1 AND id > $2 ORDER BY id LIMIT 500`,
        [visitor.agentId, after],
      );
      for (const { sessionId, sealed } of rows)
        if (names.has(nameIn(sealer.open(sealed, ownerOf(sessionId)) as SessionState))) found.add(sessionId);
      after = rows.at(-1)?.id;
    }
  }
  return [...found].sort();
}
