import { agentsFor, type Caller } from '@wakil/contracts';
import { type FindOperator, Raw } from 'typeorm';
import { familyOfEntry, isOfAgents } from '../storage/entry.entity';

const OF_AGENTS = isOfAgents(':agents');
// An agent's entries go with it when it moves, whichever team they name.
const OF_TEAMS = `${familyOfEntry('"EntryRow"')} IN ('wakil.config.*', 'wakil.sync.*') AND data->>'team' = ANY(:teams)
  AND data->>'kind' IS DISTINCT FROM 'agent'`;

export const ofAgents = (agents: string[] = []) =>
  Raw(() => `(${OF_AGENTS})`, { agents }) as FindOperator<string>;

/** The condition on an entry's `agentId`. A member also gets the entries of their teams' secrets and sources. */
export function withinReach(
  caller: Caller,
  agentId: string | undefined,
): string | FindOperator<string> | undefined {
  if (caller.kind !== 'key' || !caller.agents) return agentId;
  const agents = agentsFor(caller, agentId);
  if (agentId) return ofAgents(agents);
  return Raw(() => `(${OF_AGENTS} OR ${OF_TEAMS})`, { agents, teams: caller.teams }) as FindOperator<string>;
}
