import { type Agent, versionKey } from '@wakil/contracts';
import { parseJson } from '@wakil/json';
import { ReplicaRow } from '@wakil/service';
import type { EntityManager } from 'typeorm';

/** A version as the services have it, with its live sources' requests. */
export async function replicatedVersion(manager: EntityManager, id: string, version: number): Promise<Agent> {
  const { value } = await manager.findOneByOrFail(ReplicaRow, {
    kind: 'version',
    key: versionKey(id, version),
  });
  return parseJson(value as string, Infinity) as unknown as Agent;
}
