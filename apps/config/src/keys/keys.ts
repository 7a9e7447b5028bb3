import { Injectable } from '@nestjs/common';
import {
  actorOf,
  type Caller,
  type CreatedKey,
  faultAt,
  type Key,
  type NewKey,
  Problem,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { because } from '@wakil/phrases';
import { hashToken, newToken } from '@wakil/sealing';
import { Settings } from '@wakil/settings';
import { randomUUID } from 'node:crypto';
import { type Change, Changes } from '../changes/changes';
import { ENVIRONMENT_KEY, KeyRow, RevokedKeyRow } from './key.entity';
import { personBehind } from './person-behind';

export async function addKey(
  { tx, record, replicate }: Change,
  { name, role, grants = [], agents, teams, madeBy }: NewKey & Partial<Pick<KeyRow, 'madeBy'>>,
  actor: string,
  { id, key }: { id: string; key: string } = { id: randomUUID(), key: newToken('wk_') },
): Promise<CreatedKey> {
  const shown = { id, name, role, grants, agents, teams, createdAt: new Date() };
  await tx.insert(KeyRow, { ...shown, madeBy, hash: hashToken(key) });
  replicate({ kind: 'key', key: hashToken(key), value: { kind: 'key', id, role, grants, agents, teams } });
  record('saved', { kind: 'key', id, actor });
  return { ...shown, key };
}

export async function removeKey(
  { tx, record, replicate }: Change,
  { id, hash, name, teams }: KeyRow,
  actor: string,
): Promise<void> {
  await tx.delete(KeyRow, { id });
  await tx.upsert(RevokedKeyRow, { id, name, teams }, ['id']);
  replicate({ kind: 'key', key: hash, value: null });
  record('deleted', { kind: 'key', id, actor });
}

@Injectable()
export class Keys {
  constructor(
    private readonly db: Database,
    private readonly changes: Changes,
    private readonly settings: Settings,
  ) {}

  async list(): Promise<Key[]> {
    return (await this.db.manager.find(KeyRow, { order: { createdAt: 'ASC' } })).map(
      ({ hash, madeBy, agents, teams, ...key }) => ({
        ...key,
        agents: agents ?? undefined,
        teams: teams ?? undefined,
      }),
    );
  }

  create(key: NewKey, caller: Caller): Promise<CreatedKey> {
    if (key.grants?.length && key.role !== 'runner') {
      throw Problem.of('invalid_request', [faultAt('grants', because('key.grants_need_runner'))]);
    }
    if (key.agents && key.role === 'admin') {
      throw Problem.of('invalid_request', [faultAt('agents', because('key.admin_limited'))]);
    }
    if (key.teams && key.role === 'admin') {
      throw Problem.of('invalid_request', [faultAt('teams', because('key.admin_limited'))]);
    }
    return this.changes.make(async (change) => {
      const { name, role, grants, agents, teams } = key;
      const madeBy = await personBehind(change.tx, caller);
      return addKey(change, { name, role, grants, agents, teams, madeBy }, actorOf(caller));
    });
  }

  revoke(id: string, actor: string): Promise<void> {
    return this.changes.make(async (change) => {
      const key = await change.tx.findOneBy(KeyRow, { id });
      if (!key) throw new Problem('not_found', because('key.not_found'));
      if (id === ENVIRONMENT_KEY && this.settings.adminKey) {
        throw new Problem('conflict', because('key.from_environment'));
      }
      if (key.role === 'admin' && (await change.tx.countBy(KeyRow, { role: 'admin' })) === 1) {
        throw new Problem('conflict', because('key.last_admin'));
      }
      await removeKey(change, key, actor);
    });
  }
}
