import { Injectable } from '@nestjs/common';
import {
  type Agent,
  type Caller,
  channelSecrets,
  reachesAgent,
  reachesTeam,
  type SecretUse,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Transport } from '@wakil/messaging';
import { secretsNamed } from '@wakil/placeholders';
import type { EntityManager } from 'typeorm';
import { allAgents } from '../storage/replicated-version';
import { SecretRow } from './secret.entity';

export function usesIn(
  { context, model, actions = [], channels = [] }: Agent,
  at: Pick<SecretUse, 'place' | 'id' | 'team'>,
): SecretUse[] {
  const ofActions = actions.flatMap((action) => {
    const { request } =
      (action.type === 'knowledge' ? action.lookup : action.type === 'http' ? action : undefined) ?? {};
    return secretsNamed(request ?? {}).map((secret) => ({
      secret,
      ...at,
      actionId: action.id,
    }));
  });
  return [
    ...[
      ...new Set([
        context?.identity?.secret,
        context?.oauth?.secret,
        model?.secret,
        model?.fallback?.secret,
        ...channels.flatMap(channelSecrets).map(([, name]) => name),
      ]),
    ].flatMap((secret) => (secret ? { secret, ...at } : [])),
    ...ofActions,
  ];
}

/** In drafts, and in the versions that run. */
export async function agentUses(manager: EntityManager): Promise<SecretUse[]> {
  const uses: SecretUse[][] = [];
  for await (const { id, draft, running } of allAgents(manager)) {
    uses.push(usesIn(draft, { place: 'draft', id, team: draft.team }));
    if (running) uses.push(usesIn(running, { place: 'published', id, team: draft.team ?? running.team }));
  }
  return uses.flat();
}

/** The names that are spoken for: stored, or named by an agent and still to be stored. */
export async function secretNamesIn(manager: EntityManager): Promise<Set<string>> {
  const stored = await manager.find(SecretRow, { select: { name: true } });
  return new Set([
    ...stored.map(({ name }) => name),
    ...(await agentUses(manager)).map(({ secret }) => secret),
  ]);
}

/** Where secrets are used. */
@Injectable()
export class SecretUsage {
  constructor(
    private readonly db: Database,
    private readonly transport: Transport,
  ) {}

  async list(caller: Caller): Promise<SecretUse[]> {
    const uses = [...(await agentUses(this.db.manager)), ...(await this.ofSources())];
    return uses.filter(({ place, id, team }) =>
      place === 'source' ? reachesTeam(caller, team) : reachesAgent(caller, id),
    );
  }

  async ofSources(): Promise<SecretUse[]> {
    return (await this.transport.ask('knowledge.secrets', {})).flatMap(({ id, team, secrets }) =>
      secrets.map((secret) => ({ secret, place: 'source' as const, id, team })),
    );
  }
}
