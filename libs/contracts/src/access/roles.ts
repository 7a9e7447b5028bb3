import { because, type Reason } from '@wakil/phrases';
import { Problem } from '../problems/problem';
import { ID } from '../shapes/formats';

export const ROLES = ['runner', 'operator', 'auditor', 'builder', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** What a runner key may do only when it is given so: name a `sessionId`, confirm a run, and say how one ended. */
export const GRANTS = ['sessions', 'confirm', 'settle'] as const;
export type Grant = (typeof GRANTS)[number];

export interface KeyCaller {
  kind: 'key';
  id: string;
  role: Role;
  grants: Grant[];
  /** The only agents that it reaches, if it is limited. In a request, a member has their teams' agents here. */
  agents?: string[];
  /** The only teams whose things it reaches, if it is a member. */
  teams?: string[];
  /** Set in a request of a member who is not also limited to some agents. */
  hasWholeTeams?: true;
  /** Set where the token is a person's sign-in. `id` is then their account's. */
  signIn?: { id: string; expiresAt: number };
}

export interface VisitorCaller {
  kind: 'visitor';
  /** The session's id. */
  id: string;
  agentId: string;
  /** The agent's first version, which tells it from a deleted one that had its id. */
  agentSince: number;
  /** Where the request comes from. Absent for a session that a key opened, whose address may be the company's own. */
  address?: string;
  /** Set for an MCP client that the visitor has let in by OAuth. */
  isGranted?: true;
}

export type Caller = KeyCaller | VisitorCaller | { kind: 'nobody' };

/** Who a route is open to. An admin may call every route, and `nobody` opens it to all. */
export type Audience = Role | 'visitor' | 'nobody';

export const isAdmin = (caller: Caller): boolean => caller.kind === 'key' && caller.role === 'admin';

export const belongsTo = (caller: Caller, audiences: readonly Audience[]): boolean =>
  audiences.includes('nobody') ||
  isAdmin(caller) ||
  audiences.includes(caller.kind === 'key' ? caller.role : caller.kind);

/** A visitor needs no grant: what they may touch is decided by whose it is. */
export const hasGrant = (caller: Caller, grant: Grant): boolean =>
  caller.kind === 'visitor' || isAdmin(caller) || (caller.kind === 'key' && caller.grants.includes(grant));

export function requireGrant(caller: Caller, grant: Grant): void {
  if (hasGrant(caller, grant)) return;
  throw new Problem('forbidden', because('access.grant_needed', { grant }));
}

export const reachesAgent = (caller: Caller, agentId: unknown): boolean =>
  caller.kind !== 'key' || !caller.agents || caller.agents.some((id) => id === agentId);

/** For a key that is limited to some agents, and has asked for something outside them. */
export function limitedKeyRefusal(caller: Caller, advice: Reason): Problem {
  if (caller.kind === 'key' && caller.hasWholeTeams)
    return new Problem('forbidden', because('team.closed_route'));
  const agents = (caller.kind === 'key' && caller.agents) || [];
  return new Problem('forbidden', because('access.key_limited', { agents, advice }));
}

/** For a caller who has named an agent out of their reach. To a member, another team's looks like none at all. */
export const otherAgentRefusal = (caller: Caller, field: string, id: unknown): Problem =>
  caller.kind === 'key' && caller.hasWholeTeams && typeof id === 'string' && ID.pattern.test(id)
    ? new Problem('not_found', because('agent.not_found', { id }))
    : limitedKeyRefusal(caller, because('access.agent_field', { field }));

/** The agent that was asked for, or else those that the caller is limited to. Undefined stands for all. */
export function agentsFor(caller: Caller, agentId: string | undefined): string[] | undefined {
  if (!agentId) return caller.kind === 'key' ? caller.agents : undefined;
  if (reachesAgent(caller, agentId)) return [agentId];
  throw otherAgentRefusal(caller, 'agentId', agentId);
}

/** How the log names a caller: `key:<id>`, `staff:<id>`, `visitor:<session id>` or `nobody`. */
export const actorOf = (caller: Caller): string =>
  caller.kind === 'nobody' ? 'nobody' : `${'signIn' in caller ? 'staff' : caller.kind}:${caller.id}`;
