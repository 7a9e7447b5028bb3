import { actorOf, type Caller, isAdmin, stayOf } from '@wakil/contracts';
import type { RunRecord } from './run-record';
import type { Visitor } from './visitors';

/** A visitor has their session's runs, a runner those that it started, and an admin all. */
export const isCallers = ({ data }: RunRecord, caller: Caller): boolean =>
  caller.kind === 'visitor'
    ? data.sessionId === caller.id
    : isAdmin(caller) || data.startedBy === actorOf(caller);

/** Whether the run is that of a visitor who has since left its session, or whose session was revoked. */
export function isLeftBehind({ data }: RunRecord, visitor: Visitor): boolean {
  return visitor ? stayOf(data) < (visitor.vacatedAt ?? '') : visitor === null;
}

/** Whether the run began before its visitor's token died, and they have not logged in again. */
export const isLockedAway = ({ data }: RunRecord, visitor: Visitor): boolean =>
  visitor?.lockedAt !== undefined && data.startedAt <= visitor.lockedAt;
