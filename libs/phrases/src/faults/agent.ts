export const AGENT_FAULTS = {
  'agent.sample_context_needed': 'is used by the action; give a sample value',
  'agent.action_id_repeated': ({ id }: { id: string }) => `"${id}" is already another action's id`,
  'agent.action_id_changed': ({ oldId }: { oldId: string }) =>
    `was published as "${oldId}", and an action's id never changes. Change its name instead`,
  'agent.source_missing': ({ id }: { id: string }) => `there is no source "${id}"`,
  'agent.live_source_shared': ({ id }: { id: string }) =>
    `"${id}" is live and takes its own parameters, so give it an action of its own`,
  'agent.action_not_published': ({ id, actionId }: { id: string; actionId: string }) =>
    `The published version of "${id}" has no action "${actionId}".`,
  'agent.publishing_too_slow': 'Publishing took too long, and changed nothing. Try again.',
  'agent.not_found': ({ id }: { id: string }) => `There is no agent "${id}".`,
  'agent.version_not_found': ({ id, version }: { id: string; version: number }) =>
    `The agent "${id}" has no version ${version}.`,
  'agent.not_published': ({ id }: { id: string }) =>
    `No agent "${id}" is published. Check the id, or publish its draft.`,
  'agent.version_not_here': ({ version, id }: { version: number; id: string }) =>
    `Version ${version} of "${id}" has not reached this service yet. Try again.`,
};
