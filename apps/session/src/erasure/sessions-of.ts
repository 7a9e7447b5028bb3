import { idAt, type NewErasure } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { hashToken, type Sealer } from '@wakil/sealing';
import { type EntityManager, MoreThan } from 'typeorm';
import { claimantOf } from '../state/claimant';
import { nameIn, type SessionState } from '../state/session-state';
import { SessionRow, STATE_OWNER } from '../storage/session.entity';
import { VisitRow } from '../storage/visit.entity';
import { visitOwner } from '../storage/visits';

const PAGE_ROWS = 500;

/** The names that the visitor's visits may be under. */
export function namesOf({ account, subject }: NewErasure): Set<unknown> {
  if (account) return new Set([claimantOf({ account }, [{ name: 'account', type: 'string' }], {}).account]);
  // The site may have signed it as a string or as a number.
  return new Set([stringifyJson(subject), subject].map((json = '') => hashToken(`jwt ${json}`)));
}

async function* inPages<Row extends { id: string }>(
  read: (after: string) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let after: string | undefined = idAt(0); after;) {
    const rows: Row[] = await read(after);
    yield rows;
    after = rows.at(-1)?.id;
  }
}

/** Every session in which the visitor logged in. Names are sealed, so it reads all of the agent's: erasures are rare. */
export async function sessionsOf(
  manager: EntityManager,
  sealer: Sealer,
  agentId: string,
  names: Set<unknown>,
): Promise<string[]> {
  const isTheirs = (sealed: Buffer, owner: string) =>
    names.has(nameIn(sealer.open(sealed, owner) as SessionState));
  const page = (after: string) => ({
    where: { agentId, id: MoreThan(after) },
    order: { id: 'ASC' as const },
    take: PAGE_ROWS,
  });
  const found = new Set<string>();
  for await (const visits of inPages((after) =>
    manager.find(VisitRow, { ...page(after), select: { id: true, sessionId: true, name: true } }),
  ))
    for (const { sessionId, name } of visits) if (isTheirs(name, visitOwner(sessionId))) found.add(sessionId);
  for await (const sessions of inPages((after) =>
    manager.find(SessionRow, { ...page(after), select: { id: true, state: true } }),
  ))
    for (const { id, state } of sessions) if (isTheirs(state, STATE_OWNER + id)) found.add(id);
  return [...found].sort();
}
