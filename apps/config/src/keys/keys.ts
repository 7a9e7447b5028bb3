import { Injectable } from '@nestjs/common';
import { type CreatedKey, type Key, type NewKey, Problem } from '@wakil/contracts';
import { Database } from '@wakil/database';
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
      throw Problem.of('invalid_request', [{ path: 'grants', message: 'only a runner key takes grants' }]);
    }
    if (key.agents && key.role === 'admin') {
      throw Problem.of('invalid_request', [
        { path: 'agents', message: 'an admin key cannot be limited, since it could create another' },
      ]);
    }
    return this.changes.make((change) => addKey(change, key, actor));
  }

  revoke(id: string, actor: string): Promise<void> {
    return this.changes.make(async (change) => {
      const key = await change.tx.findOneBy(KeyRow, { id });
      if (!key) throw new Problem('not_found', 'There is no such key.');
      if (id === ENVIRONMENT_KEY && this.settings.adminKey) {
        throw new Problem(
          'conflict',
          'This key comes from WAKIL_ADMIN_KEY. Change or unset that, and restart.',
        );
      }
      if (key.role === 'admin' && (await change.tx.countBy(KeyRow, { role: 'admin' })) === 1) {
        throw new Problem('conflict', 'This is the last admin key. Create another first.');
      }
      await removeKey(change, key, actor);
    });
  }
}
