import type { Named } from '../wording';

export const SESSION_FAULTS = {
  'session.erasure_needs_target': 'Give a sessionId, or an agentId with either account or subject',
  'session.erasure_not_found':
    'There is no such session. To erase what a revoked one left, give its agentId too.',
  'session.not_embedded': (_: object, named: Named) =>
    `Publish the agent with ${named('embed.published')}, and this origin in its ${named('allowedOrigins')}.`,
  'session.not_found': 'There is no such session.',
  'session.not_logged_in': 'The visitor must log in first.',
  'session.not_open_to_caller': (_: object, named: Named) =>
    `Without a runner key, a session opens only for an agent with ${named('embed.published')}, from one of its ${named('allowedOrigins')}.`,
  'session.other_agent': 'This session is with another agent.',
};
