import type { Named } from '../wording';

export const CONTEXT_FAULTS = {
  'context.identity_needs_key': (_: object, named: Named) => `needs either a secret or a ${named('jwksUrl')}`,
  'context.identity_secret_missing': ({ name }: { name: string }) => `there is no secret "${name}"`,
  'context.audience_required': (_: object, named: Named) =>
    `is required with a ${named('jwksUrl')}, or a token issued for any other application would pass`,
  'context.askable_sensitive': "context is kept, so ask for a password or a code as an action's argument",
  'context.askable_from_login': 'comes from the login, so the visitor cannot type it',
  'context.askable_in_context': (_: object, named: Named) =>
    `${named('inContext')} is only for the arguments of an action`,
  'context.second_step_without_login': (_: object, named: Named) =>
    `needs a ${named('loginAction')} as its first step`,
  'context.private_without_login': (_: object, named: Named) =>
    `a private action needs a way to log in. Set ${named('context.loginAction')}, ${named('context.oauth')} or ${named('context.identity')}`,
  'context.in_context_needs_private': (_: object, named: Named) =>
    `only an action with ${named('private: true')} may use the context`,
  'context.in_context_not_saved': 'must name a field that the login saves',
  'context.in_context_on_member': (_: object, named: Named) =>
    `${named('inContext')} works on an argument, and not on a member of one`,
  'context.login_is_private': 'a login action cannot be private: nobody is logged in when it runs',
  'context.unattended_arg': ({ name }: { name: string }) =>
    `Wakil sends this action itself, so nobody can give "${name}"`,
  'context.typed_field_in_login': ({ name }: { name: string }) =>
    `"${name}" is typed by the visitor, so it cannot help to prove who they are`,
  'context.in_context_in_login': (_: object, named: Named) =>
    `${named('inContext')} is only for actions that run as runs`,
  'context.refresh_unused': (_: object, named: Named) =>
    `is never sent in persistent mode; set ${named('context.mode')} to expiring`,
  'context.not_in_reply': ({ paths }: { paths: string[] }) =>
    `the reply has nothing to save to the context at ${paths.join(', ')}`,
  'context.refresh_saves_nothing': 'is required, to keep the new token',
  'context.account_arg_missing': ({ name }: { name: string }, named: Named) =>
    `has no "${name}", which ${named('context.accountArg')} names`,
  'context.no_http_action': ({ id }: { id: string }) => `there is no HTTP action "${id}"`,
  'context.action_has_other_role': 'this action already has another part in the login',
  'context.save_outside_login': (_: object, named: Named) =>
    `only a login or refresh action saves to the context. Name it under ${named('context')}`,
  'context.pre_login_without_login': (_: object, named: Named) =>
    `needs a ${named('loginAction')} to come before`,
  'context.cookies_without_login': (_: object, named: Named) =>
    `needs a ${named('loginAction')}, whose reply sets them`,
};
