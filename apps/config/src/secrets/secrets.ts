import { Injectable } from '@nestjs/common';
import {
  type NewSecret,
  type OpenSecret,
  Problem,
  type Secret,
  secretOwner,
  type SecretValue,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { requireRevision, revisionOf } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { type EntityManager, In } from 'typeorm';
import { type Change, Changes } from '../changes/changes';
import { requireUnused } from './live-uses';
import { agentUses, SecretUsage } from './secret-usage';
import { secretValue } from './secret-value';
import { SecretRow } from './secret.entity';

/** All that a secret's revision is made from. */
const stampOf = ({ name, updatedAt }: SecretRow) => ({ name, updatedAt });

const summaryOf = (row: SecretRow): Secret => ({
  ...stampOf(row),
  hosts: row.hosts,
  revision: revisionOf(stampOf(row)),
});

async function listIn(manager: EntityManager): Promise<Secret[]> {
  const select = { name: true, hosts: true, updatedAt: true };
  return (await manager.find(SecretRow, { select, order: { name: 'ASC' } })).map(summaryOf);
}

export async function storeSecret(
  { tx, record, replicate }: Change,
  row: SecretRow,
  actor: string,
): Promise<void> {
  const { name, sealed, hosts } = row;
  await tx.upsert(SecretRow, row, ['name']);
  replicate({ kind: 'secret', key: name, value: { sealed, hosts } });
  record('saved', { kind: 'secret', id: name, actor });
}

export async function secretHostsIn(manager: EntityManager): Promise<(name: string) => string[] | undefined> {
  const hosts = new Map((await listIn(manager)).map((secret) => [secret.name, secret.hosts]));
  return (name) => hosts.get(name);
}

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

  list(): Promise<Secret[]> {
    return listIn(this.db.manager);
  }

  /** For a Test call. Read from the table, which in a cluster is ahead of any copy. */
  async open(names: string[]): Promise<Map<string, OpenSecret>> {
    const rows = await this.db.manager.findBy(SecretRow, { name: In(names) });
    return new Map(
      rows.map(({ name, sealed, hosts }) => [
        name,
        { sealed, hosts, ...(this.sealer.open(sealed, secretOwner(name)) as SecretValue) },
      ]),
    );
  }

  async save(name: string, given: NewSecret, actor: string, ifRevision?: string): Promise<Secret> {
    const { hosts } = given;
    const sealed = this.sealer.seal(secretValue(given, this.settings.privateOrigins), secretOwner(name));
    return this.changes.make(async (change) => {
      const old = await change.tx.findOneBy(SecretRow, { name });
      requireRevision('secret', old ? stampOf(old) : undefined, ifRevision);
      // Always later than the last, so that two saves never share a revision.
      const updatedAt = new Date(Math.max(Date.now(), Number(old?.updatedAt ?? 0) + 1));
      const row = { name, hosts, sealed, updatedAt };
      await storeSecret(change, row, actor);
      return summaryOf(row);
    });
  }

  async delete(name: string, actor: string): Promise<void> {
    const ofSources = await this.usage.ofSources();
    return this.changes.make(async ({ tx, record, replicate }) => {
      const { affected } = await tx.delete(SecretRow, { name });
      if (!affected) throw new Problem('not_found', because('secret.not_found', { name }));
      requireUnused(name, [...(await agentUses(tx)), ...ofSources]);
      replicate({ kind: 'secret', key: name, value: null });
      record('deleted', { kind: 'secret', id: name, actor });
    });
  }
}
