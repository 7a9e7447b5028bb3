import type { Cause, Named } from '../wording';

export const ACCESS_FAULTS = {
  'access.grant_needed': ({ grant }: { grant: string }) =>
    `This key needs the grant "${grant}" for that. An admin can create a key that has it.`,
  'access.key_limited': ({ agents, advice }: { agents: readonly string[]; advice: Cause }) =>
    `This key is limited to the agents ${agents.join(', ')}. ${advice}`,
  'access.other_agent': 'This belongs to another.',
  'access.no_token': 'Send a key or a session token as "Authorization: Bearer ...".',
  'access.wrong_role': ({ roles }: { roles: readonly string[] }) => `This route is for: ${roles.join(', ')}.`,
  'access.shared_route': 'This route is shared by all agents.',
  'access.agent_field': ({ field }: { field: string }) => `The ${field} must be one of them.`,
  'access.unknown_token': 'The bearer token is not a known key or session token.',
  'access.sign_in_expired': 'The sign-in has expired. Sign in again.',
  'access.session_not_for_origin': (_: object, named: Named) =>
    `A page may use a session only while its agent has ${named('embed.published')}, and from one of its ${named('allowedOrigins')}.`,
  'access.unknown_origin': (_: object, named: Named) =>
    `No agent with ${named('embed.published')} has this origin in its ${named('allowedOrigins')}.`,
};
