export const FLOW_FAULTS = {
  'flow.action_missing': ({ id }: { id: string }) => `there is no action "${id}"`,
  'flow.session_action': ({ id }: { id: string }) =>
    `"${id}" runs only through the session service; use a login or a logout node`,
  'flow.unknown_arg': ({ id, names }: { id: string; names: readonly string[] }) =>
    `"${id}" takes: ${names.join(', ') || 'nothing'}`,
  'flow.live_source': ({ id }: { id: string }) => `"${id}" is live; give it a knowledge action, and use that`,
  'flow.login_without_action': 'a login node needs context.loginAction',
  'flow.greeting_unused': 'is for an agent with no flow; start the flow with a message node',
};
