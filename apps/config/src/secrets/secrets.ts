import { Injectable } from '@nestjs/common';
import {
  actorOf,
  type Caller,
  type NewSecret,
  type OpenSecret,
  Problem,
  reachesTeam,
  teamsOf,
  type Secret,
  secretOwner,
  type SecretValue,
  takenByOthers,
  teamToSave,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { requireRevision, revisionOf } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { type EntityManager, In } from 'typeorm';
import { type Change, Changes } from '../changes/changes';
import { requireMovable, requireUnused } from './live-uses';
import { agentUses, SecretUsage } from './secret-usage';
import { secretValue } from './secret-value';
import { SecretRow } from './secret.entity';

/** All that a secret's revision is made from. */
const stampOf = ({ name, updatedAt }: SecretRow) => ({ name, updatedAt });

const summaryOf = (row: SecretRow): Secret => ({
  ...stampOf(row),
  hosts: row.hosts,
  team: row.team ?? undefined,
  revision: revisionOf(stampOf(row)),
});

/** The secrets of these teams, or all of them, without their values. */
export async function secretsIn(manager: EntityManager, teams?: string[]): Promise<Secret[]> {
  const select = { name: true, hosts: true, team: true, updatedAt: true };
  return (
    await manager.find(SecretRow, { select, where: teams && { team: In(teams) }, order: { name: 'ASC' } })
  ).map(summaryOf);
}

export async function storeSecret(
  { tx, record, replicate }: Change,
  row: SecretRow,
  actor: string,
): Promise<void> {
  const { name, sealed, hosts } = row;
  const team = row.team ?? undefined;
  await tx.upsert(SecretRow, row, ['name']);
  replicate({ kind: 'secret', key: name, value: { sealed, hosts, team } });
  record('saved', { kind: 'secret', id: name, actor, team });
}

/** The hosts of each of these secrets, by its name. */
export function hostsOf(secrets: Secret[]): (name: string) => string[] | undefined {
  const hosts = new Map(secrets.map((secret) => [secret.name, secret.hosts]));
  return (name) => hosts.get(name);
}

async function findSecret(manager: EntityManager, name: string, caller: Caller): Promise<SecretRow> {
  const row = await manager.findOneBy(SecretRow, { name });
  if (row && reachesTeam(caller, row.team)) return row;
  throw new Problem('not_found', because('secret.not_found', { name }));
}

// Always later than the last, so that two saves never share a revision.
const timeAfter = (old: SecretRow | null) => new Date(Math.max(Date.now(), Number(old?.updatedAt ?? 0) + 1));

/** Secrets are write-only. New hosts need the value again, so nobody can point a stored one at their own. */
@Injectable()
export class Secrets {
  constructor(
    private readonly db: Database,
    private readonly changes: Changes,
    private readonly sealer: Sealer,
    private readonly settings: Settings,
    private readonly usage: SecretUsage,
  ) {}

  list(caller: Caller): Promise<Secret[]> {
    return secretsIn(this.db.manager, teamsOf(caller));
  }

  /** For a Test call. Read from the table, which in a cluster is ahead of any copy. */
  async open(names: string[], caller: Caller): Promise<Map<string, OpenSecret>> {
    const rows = await this.db.manager.findBy(SecretRow, { name: In(names) });
    return new Map(
      rows
        .filter(({ team }) => reachesTeam(caller, team))
        .map(({ name, sealed, hosts }) => [
          name,
          { sealed, hosts, ...(this.sealer.open(sealed, secretOwner(name)) as SecretValue) },
        ]),
    );
  }

  async save(name: string, given: NewSecret, caller: Caller, ifRevision?: string): Promise<Secret> {
    const { hosts } = given;
    const sealed = this.sealer.seal(secretValue(given, this.settings.privateOrigins), secretOwner(name));
    const mayMove = given.team && (await this.db.manager.findOneBy(SecretRow, { name }))?.team !== given.team;
    const ofSources = mayMove ? await this.usage.ofSources() : [];
    return this.changes.make(async (change) => {
      const old = await change.tx.findOneBy(SecretRow, { name });
      if (old && !reachesTeam(caller, old.team)) throw takenByOthers('name');
      requireRevision('secret', old ? stampOf(old) : undefined, ifRevision);
      const team = teamToSave(caller, given.team ?? old?.team ?? undefined);
      if (old && team !== (old.team ?? undefined))
        requireMovable(name, team, [...(await agentUses(change.tx)), ...ofSources]);
      const row = { name, hosts, sealed, team: team ?? null, updatedAt: timeAfter(old) };
      await storeSecret(change, row, actorOf(caller));
      return summaryOf(row);
    });
  }

  /** It needs no value, since it leaves the hosts as they are. */
  async move(name: string, to: string | undefined, caller: Caller): Promise<Secret> {
    const ofSources = await this.usage.ofSources();
    return this.changes.make(async (change) => {
      const old = await findSecret(change.tx, name, caller);
      const team = teamToSave(caller, to, old.team);
      requireMovable(name, team, [...(await agentUses(change.tx)), ...ofSources]);
      const row = {
        name,
        hosts: old.hosts,
        sealed: old.sealed,
        team: team ?? null,
        updatedAt: timeAfter(old),
      };
      await storeSecret(change, row, actorOf(caller));
      return summaryOf(row);
    });
  }

  async delete(name: string, caller: Caller): Promise<void> {
    const ofSources = await this.usage.ofSources();
    return this.changes.make(async ({ tx, record, replicate }) => {
      const { team } = await findSecret(tx, name, caller);
      requireUnused(name, [...(await agentUses(tx)), ...ofSources]);
      await tx.delete(SecretRow, { name });
      replicate({ kind: 'secret', key: name, value: null });
      record('deleted', { kind: 'secret', id: name, actor: actorOf(caller), team: team ?? undefined });
    });
  }
}
