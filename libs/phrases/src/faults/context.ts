export const CONTEXT_FAULTS = {
  'context.identity_needs_key': 'needs either a secret or a jwksUrl',
  'context.identity_secret_missing': ({ name }: { name: string }) => `there is no secret "${name}"`,
  'context.audience_required':
    'is required with a jwksUrl, or a token issued for any other application would pass',
  'context.askable_sensitive': "context is kept, so ask for a password or a code as an action's argument",
  'context.askable_from_login': 'comes from the login, so the visitor cannot type it',
  'context.askable_in_context': 'inContext is only for the arguments of an action',
  'context.second_step_without_login': 'needs a loginAction as its first step',
  'context.private_without_login':
    'a private action needs a way to log in. Set context.loginAction, context.oauth or context.identity',
  'context.in_context_needs_private': 'only an action with private: true may use the context',
  'context.in_context_not_saved': 'must name a field that the login saves',
  'context.in_context_on_member': 'inContext works on an argument, and not on a member of one',
  'context.login_is_private': 'a login action cannot be private: nobody is logged in when it runs',
  'context.unattended_arg': ({ name }: { name: string }) =>
    `Wakil sends this action itself, so nobody can give "${name}"`,
  'context.typed_field_in_login': ({ name }: { name: string }) =>
    `"${name}" is typed by the visitor, so it cannot help to prove who they are`,
  'context.in_context_in_login': 'inContext is only for actions that run as runs',
  'context.refresh_unused': 'is never sent in persistent mode; set context.mode to expiring',
  'context.not_in_reply': ({ paths }: { paths: string[] }) =>
    `the reply has nothing to save to the context at ${paths.join(', ')}`,
  'context.refresh_saves_nothing': 'is required, to keep the new token',
  'context.account_arg_missing': ({ name }: { name: string }) =>
    `has no "${name}", which context.accountArg names`,
  'context.no_http_action': ({ id }: { id: string }) => `there is no HTTP action "${id}"`,
  'context.action_has_other_role': 'this action already has another part in the login',
  'context.save_outside_login': 'only a login or refresh action saves to the context. Name it under context',
  'context.pre_login_without_login': 'needs a loginAction to come before',
  'context.cookies_without_login': 'needs a loginAction, whose reply sets them',
};
