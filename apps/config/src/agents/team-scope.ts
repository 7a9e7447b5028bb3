import { type Agent, type Fault, faultAt } from '@wakil/contracts';
import { because, paramsIf } from '@wakil/phrases';
import type { EntityManager } from 'typeorm';
import { usesIn } from '../secrets/secret-usage';
import { hostsOf, secretsIn } from '../secrets/secrets';
import { type KnownSources, sourceIdsOf } from './knowledge-actions';

/** The secrets and sources as an agent of this team sees them. An agent with no team sees those that have none. */
export async function teamScope(
  manager: EntityManager,
  team: string | undefined,
  sources: KnownSources = [],
) {
  const secrets = await secretsIn(manager);
  const isOwn = (thing: { team?: string }) => thing.team === team;
  const ofSecret = (name?: string) =>
    name && secrets.some((secret) => secret.name === name && !isOwn(secret))
      ? because('team.other_secret', { name })
      : undefined;
  const ofSource = (id?: string) =>
    id && sources.some((source) => source.id === id && !isOwn(source))
      ? because('team.other_source', { id })
      : undefined;
  return {
    secretHosts: hostsOf(secrets.filter(isOwn)),
    sources: sources.filter(isOwn),
    /** A check takes another team's secret or source for a missing one. Storing it would not help, so this says why. */
    explain: (fault: Fault): Fault => {
      const reason =
        ofSecret(paramsIf('secret.missing', fault.reason)?.name) ??
        ofSource(paramsIf('agent.source_missing', fault.reason)?.id);
      return reason ? faultAt(fault.path, reason) : fault;
    },
    /** One for each thing of another team that the agents name. They need not be sound. */
    foreignFaults: (agents: Agent[]): Fault[] => {
      const names = agents
        .flatMap((agent) => usesIn(agent, { place: 'draft', id: '' }))
        .map(({ secret }) => secret);
      const reasons = [
        ...[...new Set(names)].map(ofSecret),
        ...[...new Set(agents.flatMap(sourceIdsOf))].map(ofSource),
      ];
      return reasons.flatMap((reason) => (reason ? faultAt('team', reason) : []));
    },
  };
}
