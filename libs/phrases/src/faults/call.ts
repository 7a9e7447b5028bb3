import type { Cause, Named } from '../wording';

export const CALL_FAULTS = {
  'call.timeout_too_long': ({ max }: { max: number }) => `may be at most ${max} (WAKIL_MAX_TIMEOUT_MS)`,
  'call.retries_on_write': (_: object, named: Named) =>
    `a write is never sent again; remove it, or declare a POST that changes nothing as ${named('readOnly')}`,
  'call.write_redirected': ({ cause }: { cause: Cause }) =>
    `${cause}; a write never follows a redirect, so use the final URL, or name that status in the success conditions`,
  'call.bad_json_path': ({ text }: { text: string }) => `is not a JSONPath like $.items[0].name: ${text}`,
  'call.arg_missing': ({ name }: { name: string }) => `args.${name} is required`,
  'call.context_missing': ({ field }: { field: string }) =>
    `the visitor's context has no ${field}; log in again`,
  'call.too_many_redirects': ({ limit }: { limit: number }) => `the API redirected more than ${limit} times`,
  'call.redirect_without_location': 'the API redirected without a usable Location',
  'call.redirect_with_credential': 'the API redirected to another origin with a credential in the URL',
  'call.next_page_elsewhere': ({ origin }: { origin: string }) =>
    `the link to the next page leads away from ${origin}`,
  'call.read_only_method': 'only a POST can be declared a read',
  'call.read_only_mutation': 'a GraphQL mutation is a write; remove it',
  'call.read_only_unknown_query':
    'the GraphQL query must be written out in the body, or a caller could send a mutation in its place',
  'call.post_redirected':
    'a POST follows only a 307 or 308 to its own origin, and this redirect is another; use the final URL',
  'call.sent_to_login': 'the API answered with its login page, so the visitor must log in again',
  'call.write_sent_to_login':
    "the API answered with its login page, so the visitor's login has ended, either before this write or because of it",
  'call.snap_code': ({ code }: { code: string }) =>
    `the reply has the SNAP code ${code}, which is no success`,
  'call.graphql_errors': ({ count, text }: { count: number; text: string }) =>
    `the GraphQL reply has ${count === 1 ? 'an error' : `${count} errors, the first`}: ${text}`,
};
