import { Injectable } from '@nestjs/common';
import type { Agent, SecretUse } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Transport } from '@wakil/messaging';
import { secretsNamed } from '@wakil/placeholders';
import { AgentRow } from '../agents/agent.entity';
import { findVersion } from '../agents/versions';

const usesIn = (agent: Agent, at: Pick<SecretUse, 'place' | 'id'>): SecretUse[] => [
  ...[agent.context?.identity?.secret, agent.model?.secret].flatMap((secret) =>
    secret ? [{ secret, ...at }] : [],
  ),
  ...(agent.actions ?? []).flatMap((action) =>
    action.type === 'http'
      ? secretsNamed(action.request).map((secret) => ({ secret, ...at, actionId: action.id }))
      : [],
  ),
];

/** Where secrets are used: in drafts, in the versions that run, and in sources. */
@Injectable()
export class SecretUsage {
  constructor(
    private readonly db: Database,
    private readonly transport: Transport,
  ) {}

  async list(): Promise<SecretUse[]> {
    const { manager } = this.db;
    const uses: SecretUse[][] = [];
    for (const { id, draft, publishedVersion } of await manager.find(AgentRow, { order: { id: 'ASC' } })) {
      uses.push(usesIn(draft, { place: 'draft', id }));
      if (publishedVersion)
        uses.push(
          usesIn((await findVersion(manager, id, publishedVersion)).agent, { place: 'published', id }),
        );
    }
    for (const { id, secrets } of await this.transport.ask('knowledge.secrets', {}))
      uses.push(secrets.map((secret) => ({ secret, place: 'source', id })));
    return uses.flat();
  }
}
