export const SESSION_FAULTS = {
  'session.erasure_needs_target': 'Give a sessionId, or an agentId with either account or subject',
  'session.erasure_not_found':
    'There is no such session. To erase what a revoked one left, give its agentId too.',
  'session.not_embedded': 'Publish the agent with embed.published, and this origin in its allowedOrigins.',
  'session.not_found': 'There is no such session.',
  'session.not_logged_in': 'The visitor must log in first.',
  'session.not_open_to_caller':
    'Without a runner key, a session opens only for an agent with embed.published, from one of its allowedOrigins.',
  'session.other_agent': 'This session is with another agent.',
};
