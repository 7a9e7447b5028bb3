import { Injectable } from '@nestjs/common';
import {
  type Agent,
  type Caller,
  faultAt,
  Problem,
  reachesTeam,
  takenByOthers,
  teamsOf,
  teamToSave,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import type { EntityManager } from 'typeorm';
import type { Change } from '../changes/changes';
import { AgentIdRow, AgentRow, PublishRequestRow } from '../storage/agent.entity';
import { replicatedVersion } from '../storage/replicated-version';
import { sourceIdsOf } from './knowledge-actions';
import { teamScope } from './team-scope';

const hasHistory = () => Problem.of('conflict', [faultAt('id', because('team.id_has_history'))]);

/** The team in which the caller may save the draft, or a refusal. */
async function placeOf(manager: EntityManager, id: string, draft: Agent, caller: Caller) {
  const known = await manager.findOneBy(AgentIdRow, { id });
  if (known && !reachesTeam(caller, known.team)) throw takenByOthers('id');
  const before = known?.team ?? undefined;
  // Such a key would otherwise get at a team's secrets by moving its agent there.
  const isLimited = caller.kind === 'key' && caller.agents && !caller.hasWholeTeams;
  if (isLimited && (draft.team ?? before) !== before)
    throw Problem.of('forbidden', [faultAt('team', because('team.limited_key'))]);
  const team = isLimited ? before : teamToSave(caller, draft.team, before);
  if (team === before) return { team, isNewId: !known, moves: false };
  const row = await manager.findOneBy(AgentRow, { id });
  if (known && !row) throw hasHistory();
  const running = row?.publishedVersion
    ? await replicatedVersion(manager, id, row.publishedVersion)
    : undefined;
  return { team, isNewId: !known, moves: true, running };
}

/** Keeps each agent in one team, with nothing of another's. */
@Injectable()
export class AgentTeams {
  constructor(
    private readonly db: Database,
    private readonly transport: Transport,
  ) {}

  /**
   * Asks the other services, for which a transaction must not wait. The change that saves the draft then calls the
   * result, which gives the draft with its team.
   */
  async admit(id: string, draft: Agent, caller: Caller): Promise<(change: Change) => Promise<Agent>> {
    const planned = await placeOf(this.db.manager, id, draft, caller);
    // Of a draft that was deleted before there were teams, only the log knows.
    if (planned.isNewId && teamsOf(caller) && (await this.transport.ask('audit.knowsAgent', { agentId: id })))
      throw hasHistory();
    const ids = planned.team ? [draft, planned.running ?? []].flat().flatMap(sourceIdsOf) : [];
    const sources = ids.length ? await this.transport.ask('knowledge.sources', { ids }) : [];
    return async ({ tx, replicate }) => {
      const { team, isNewId, moves, running } = await placeOf(tx, id, draft, caller);
      const faults = team
        ? (await teamScope(tx, team, sources)).foreignFaults([draft, running ?? []].flat())
        : [];
      if (faults.length) throw Problem.of('invalid_definition', faults);
      if (isNewId || moves) await tx.upsert(AgentIdRow, { id, team: team ?? null }, ['id']);
      if (moves) {
        await tx.delete(PublishRequestRow, { agentId: id });
        replicate({ kind: 'agentTeam', key: id, value: team ? { team } : null });
      }
      return inTeam(draft, team);
    };
  }
}

export const inTeam = (agent: Agent, team: string | undefined): Agent => Object.assign({}, agent, { team });
