// The lists that several features choose from.
import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import { CHANNEL_NAMES, CHANNEL_TYPES } from '@wakil/contracts';
import { api } from './api';
import { useHasRole } from './sign-in';

const MONTH_MS = 30 * 86_400_000;

export const readAgents = async () => (await unwrap(api.GET('/v1/agents'))).items;
export const readSecrets = async () => (await unwrap(api.GET('/v1/secrets'))).items;
export const readSources = async () => (await unwrap(api.GET('/v1/knowledge'))).items;

export function readMonthsFigures(agentId?: string) {
  const query = { agentId, from: new Date(Date.now() - MONTH_MS).toISOString() };
  return unwrap(api.GET('/v1/audit/figures', { params: { query } }));
}

export const useSecrets = () => useQuery({ queryKey: ['secrets'], queryFn: readSecrets });

export const useSources = () =>
  useQuery({
    queryKey: ['sources'],
    queryFn: readSources,
    refetchInterval: ({ state }) =>
      state.data?.some(({ lastSync }) => lastSync?.status === 'running') && 1000,
  });

/** Agents' names by id. Whoever may not list drafts gets the published ones. */
export function useAgentNames() {
  const mayList = useHasRole('builder');
  return useQuery({
    queryKey: ['agent names'],
    async queryFn(): Promise<Record<string, string>> {
      const agents = mayList ? await readAgents() : (await unwrap(api.GET('/v1/conversations/agents'))).items;
      return Object.fromEntries(agents.map(({ id, name }) => [id, name]));
    },
  });
}

const CHANNEL_ACTORS = CHANNEL_TYPES.map((type) => ({ actor: `channel:${type}`, name: CHANNEL_NAMES[type] }));

/** Names whoever the log spells as `staff:<id>`, `key:<id>` or `channel:<type>`. */
export function useActorName(): (actor: string) => string {
  const { data } = useQuery({ queryKey: ['actors'], queryFn: () => unwrap(api.GET('/v1/staff/names')) });
  return (actor) =>
    [...CHANNEL_ACTORS, ...(data?.items ?? [])].find((item) => item.actor === actor)?.name ?? actor;
}
