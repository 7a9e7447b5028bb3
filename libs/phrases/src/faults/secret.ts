import type { Cause, Named } from '../wording';

export const SECRET_FAULTS = {
  'secret.missing': ({ name }: { name: string }, named: Named) =>
    `there is no secret ${name}; store it under ${named('/v1/secrets')}`,
  'secret.not_for_host': ({ name, host }: { name: string; host: string }) =>
    `the secret ${name} was not saved for ${host}; save it again with that among its hosts`,
  'secret.user_source': ({ id }: { id: string }) => `the source "${id}"`,
  'secret.user_agent': ({ id }: { id: string }) => `the agent "${id}"`,
  'secret.in_use': ({ name, users }: { name: string; users: Cause[] }) =>
    `The secret "${name}" is used by ${users.join(', ')}. Take it out of those first, and publish the agents.`,
  'secret.value_required': 'is required, unless oauth, snap or aws is given',
  'secret.value_and_oauth': 'takes the place of value; give only one of them',
  'secret.not_found': ({ name }: { name: string }) => `There is no secret "${name}".`,
};
