import type { Cause, Named } from '../wording';

export const OAUTH_FAULTS = {
  'oauth.needs_endpoints': (_: object, named: Named) =>
    `needs an ${named('issuer')}, or both an ${named('authorizationUrl')} and a ${named('tokenUrl')}`,
  'oauth.needs_issuer': 'is required with the scope openid, to check the ID token against',
  'oauth.issuer_not_plain': 'must be the issuer itself, without /.well-known/, a query or a fragment',
  'oauth.needs_userinfo': 'is required without the scope openid, to learn who has logged in',
  'oauth.own_parameter': 'is set by Wakil itself',
  'oauth.own_field': 'comes with the tokens, so it cannot be a claim',
  'oauth.token_visible': "must not list the provider's tokens, since a model would see them",
  'oauth.bad_redirect':
    'must be a whole address such as https://app.example/back, without a query or a fragment',
  'oauth.one_login': (_: object, named: Named) =>
    `an agent logs visitors in with either a ${named('loginAction')} or ${named('oauth')}`,
  'oauth.refreshes_itself': (_: object, named: Named) =>
    `is not used with ${named('oauth')}, whose tokens are refreshed at the provider`,
  'oauth.always_expires': "a provider's tokens expire, so leave this out or set it to expiring",
  'oauth.not_set_up': (_: object, named: Named) =>
    `This agent has no login at a provider. Set ${named('context.oauth')} and publish it.`,
  'oauth.has_no_form': ({ sessionId }: { sessionId: string }) =>
    `This agent's visitors log in at its provider. Begin with /v1/sessions/${sessionId}/oauth.`,
  'oauth.redirect_not_listed': (_: object, named: Named) =>
    `must be one of ${named('context.oauth.redirectUrls')}`,
  'oauth.no_such_login': 'This login has ended, or a newer one has replaced it. Begin again.',
  'oauth.foreign_opener': "This login was not begun on one of the agent's own pages.",
  'oauth.foreign_answer': "The provider's answer belongs to another login. Begin again.",
  'oauth.refused': ({ error }: { error: string }) => `The login was turned down at the provider (${error}).`,
  'oauth.provider_failed': ({ cause }: { cause: Cause }) => `The login's provider cannot be used: ${cause}`,
  'oauth.answered_error': ({ error }: { error: string }) =>
    error === 'other' ? 'it answered with an error of its own' : `it answered with the error ${error}`,
  'oauth.answered_status': ({ status }: { status: number }) => `it answered ${status}`,
  'oauth.check_client': (_: object, named: Named) =>
    `check ${named('context.oauth')}'s ${named('clientId')}, secret and ${named('clientAuth')}`,
  'oauth.check_grants': 'allow this client the authorization code and refresh tokens at the provider',
  'oauth.check_scope': (_: object, named: Named) =>
    `check ${named('context.oauth.scope')} against what the provider allows this client`,
  'oauth.check_issuer': (_: object, named: Named) =>
    `check ${named('context.oauth.issuer')}, under which /.well-known/openid-configuration must be found`,
  'oauth.bad_answer': ({ text }: { text: string }) => `its answer breaks the protocol (${text})`,
  'oauth.secret_without_value': ({ name }: { name: string }) =>
    `the secret "${name}" must be stored, with the client secret as its value`,
  'oauth.no_userinfo': (_: object, named: Named) =>
    `it names no userinfo endpoint; ask for the scope openid, or give a ${named('userinfoUrl')}`,
  'oauth.other_userinfo': 'its userinfo is about another person than its ID token',
  'oauth.no_subject': ({ path }: { path: string }, named: Named) =>
    `it names no account at ${path}; set ${named('context.oauth.subject')}`,
};
