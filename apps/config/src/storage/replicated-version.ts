import { type Agent, versionKey } from '@wakil/contracts';
import { parseJson } from '@wakil/json';
import { ReplicaRow } from '@wakil/service';
import { type EntityManager, In, MoreThan } from 'typeorm';
import { AgentRow } from './agent.entity';

const PAGE = 50;

const agentIn = (value?: string | null) => parseJson(value as string, Infinity) as unknown as Agent;

/** A version as the services have it, with its live sources' requests. */
export async function replicatedVersion(manager: EntityManager, id: string, version: number): Promise<Agent> {
  const { value } = await manager.findOneByOrFail(ReplicaRow, {
    kind: 'version',
    key: versionKey(id, version),
  });
  return agentIn(value);
}

/** Every agent in the order of their ids, with the version that runs. They are read a page at a time. */
export async function* allAgents(manager: EntityManager): AsyncGenerator<AgentRow & { running?: Agent }> {
  for (let after = ''; ;) {
    const rows = await manager.find(AgentRow, {
      where: { id: MoreThan(after) },
      order: { id: 'ASC' },
      take: PAGE,
    });
    const keys = rows.map(({ id, publishedVersion }) => versionKey(id, publishedVersion ?? 0));
    const versions = await manager.findBy(ReplicaRow, { kind: 'version', key: In(keys) });
    const values = new Map(versions.map(({ key, value }) => [key, value]));
    for (const [index, row] of rows.entries()) {
      yield {
        ...row,
        running: row.publishedVersion ? agentIn(values.get(keys[index] as string)) : undefined,
      };
      after = row.id;
    }
    if (rows.length < PAGE) return;
  }
}
