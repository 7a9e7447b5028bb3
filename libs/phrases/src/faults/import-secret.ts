import type { Named } from '../wording';

/** What to store in a secret that an import needs. */
export const IMPORT_SECRET_FAULTS = {
  'import_secret.snap': "The partner's SNAP keys, with the URL of its B2B access token",
  'import_secret.aws': 'An AWS access key',
  'import_secret.parameter': ({ name }: { name: string }) => `The whole value of the parameter ${name}`,
  'import_secret.placed_parameter': ({ place, name }: { place: string; name: string }) =>
    `The whole value of the ${place} parameter ${name}`,
  'import_secret.name_or_key': 'The user name, or the key that the API takes as one',
  'import_secret.optional_password': (_: object, named: Named) =>
    `The password. If the API takes none, remove ${named('basic.password')}`,
  'import_secret.key_as_name': 'The key that the API takes as the user name',
  'import_secret.oauth_client': ({ url }: { url: string }) =>
    `An OAuth client's id and secret, for the token URL ${url}`,
  'import_secret.access_token': 'An access token, without "Bearer"',
  'import_secret.bare_token': 'The token, without the word before it',
  'import_secret.token_here': 'The token that the command held here',
  'import_secret.whole_value': ({ name }: { name: string }) => `The whole value of ${name}`,
  'import_secret.url_key': 'The key that the URL has a variable for',
  'import_secret.command_key': 'The key that the command gave as the user name',
  'import_secret.user_name': 'The user name',
  'import_secret.password': 'The password',
  'import_secret.cookie': ({ name }: { name: string }) => `The value of the cookie ${name}`,
  'import_secret.basic': 'The base64 of user:password',
  'import_secret.header_token': ({ name, scheme }: { name: string; scheme: string }) =>
    `The token in ${name}, without "${scheme}"`,
  'import_secret.value': ({ name }: { name: string }) => `The value of ${name}`,
  'import_secret.session_id': 'The session id in the path',
};
