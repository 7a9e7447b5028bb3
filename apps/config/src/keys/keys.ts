import { Injectable } from '@nestjs/common';
import { type CreatedKey, faultAt, type Key, type NewKey, Problem } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { because } from '@wakil/phrases';
import { hashToken, newToken } from '@wakil/sealing';
import { Settings } from '@wakil/settings';
import { randomUUID } from 'node:crypto';
import { type Change, Changes } from '../changes/changes';
import { ENVIRONMENT_KEY, KeyRow } from './key.entity';

export async function addKey(
  { tx, record, replicate }: Change,
  { name, role, grants = [], agents }: NewKey,
  actor: string,
  { id, key }: { id: string; key: string } = { id: randomUUID(), key: newToken('wk_') },
): Promise<CreatedKey> {
  const shown = { id, name, role, grants, agents, createdAt: new Date() };
  await tx.insert(KeyRow, { ...shown, hash: hashToken(key) });
  replicate({ kind: 'key', key: hashToken(key), value: { kind: 'key', id, role, grants, agents } });
  record('saved', { kind: 'key', id, actor });
  return { ...shown, key };
}

export async function removeKey(
  { tx, record, replicate }: Change,
  { id, hash }: KeyRow,
  actor: string,
): Promise<void> {
  await tx.delete(KeyRow, { id });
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
      ({ hash, agents, ...key }) => ({ ...key, agents: agents ?? undefined }),
    );
  }

  create(key: NewKey, actor: string): Promise<CreatedKey> {
    if (key.grants?.length && key.role !== 'runner') {
      throw Problem.of('invalid_request', [faultAt('grants', because('key.grants_need_runner'))]);
    }
    if (key.agents && key.role === 'admin') {
      throw Problem.of('invalid_request', [faultAt('agents', because('key.admin_limited'))]);
    }
    return this.changes.make((change) => addKey(change, key, actor));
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
