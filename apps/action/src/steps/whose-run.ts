import { actorOf, type Caller, isAdmin, reachesAgent, stayOf } from '@wakil/contracts';
import type { RunRecord, Visitor } from './run-record';

/** A visitor has their session's runs, a runner those that it started, and an admin all. */
export const isCallers = ({ data }: RunRecord, caller: Caller): boolean =>
  caller.kind === 'visitor'
    ? data.sessionId === caller.id
    : isAdmin(caller) || (data.startedBy === actorOf(caller) && reachesAgent(caller, data.agentId));

/** Whether the run is that of a visitor who has since left its session, or whose session was revoked. */
export function isLeftBehind({ data }: RunRecord, visitor: Visitor): boolean {
  return visitor ? stayOf(data) < visitor.stay : visitor === null;
}

/** Whether the run began before its visitor's token died, and they have not logged in again. */
export function isLockedAway({ data }: RunRecord, visitor: Visitor): boolean {
  if (!visitor?.locked) return false;
  const { since } = visitor.locked;
  // Format 2 did not store the time. The runs that asked the session are those that may hold something of the login.
  return since === undefined ? data.stay !== undefined : data.startedAt <= since;
}
