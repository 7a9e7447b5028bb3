import { because } from '@wakil/phrases';
import { faultAt, Problem } from '../problems/problem';
import { Text } from '../shapes/fields';
import { ID } from '../shapes/formats';
import type { Caller } from './roles';

/** The field by which an agent, a secret or a source belongs to a team. */
export const Team = (description = 'Members of other teams cannot see or use it') =>
  Text({ optional: true, format: ID, description });

/** The field that makes a key or a person a member. */
export const Teams = ({ min }: { min: 0 | 1 }) =>
  Text({
    optional: true,
    format: ID,
    list: { min, max: 100 },
    description: 'The only teams whose agents, secrets and sources it reaches',
  });

/** Undefined for a caller who is in no team, and so is held to none. */
export const teamsOf = (caller: Caller): string[] | undefined =>
  caller.kind === 'key' ? caller.teams : undefined;

/** A member does not reach what has no team. */
export const reachesTeam = (caller: Caller, team: string | null | undefined): boolean =>
  teamsOf(caller)?.some((own) => own === team) ?? true;

/** A team's agent or source uses only that team's secrets and sources. */
export const mayUse = (userTeam: string | undefined, team: string | null | undefined): boolean =>
  userTeam === undefined || userTeam === team;

/** For a member who saves something under the id of what is not theirs. */
export const takenByOthers = (path: 'id' | 'name'): Problem =>
  Problem.of('forbidden', [faultAt(path, because('team.id_taken'))]);

/** The team of what the caller saves, or a refusal. A member who names none means the one that it has, or their only one. */
export function teamToSave(
  caller: Caller,
  named: string | undefined,
  stored?: string | null,
): string | undefined {
  const teams = teamsOf(caller);
  if (!teams) return named;
  const team = named ?? stored ?? (teams.length === 1 ? teams[0] : undefined);
  if (reachesTeam(caller, team)) return team;
  throw Problem.of(team ? 'forbidden' : 'invalid_request', [
    faultAt('team', because('team.not_yours', { teams })),
  ]);
}
