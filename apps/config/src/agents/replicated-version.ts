import { type Agent, versionKey } from '@wakil/contracts';
import { parseJson } from '@wakil/json';
import type { EntityManager } from 'typeorm';

/** A version as the services have it, with its live sources' requests. */
export async function replicatedVersion(manager: EntityManager, id: string, version: number): Promise<Agent> {
  const [row] = await manager.query<[{ value: string }]>(
    `SELECT value FROM config.replica WHERE kind = 'version' AND key = $1`,
    [versionKey(id, version)],
  );
  return parseJson(row.value, Infinity) as unknown as Agent;
}
