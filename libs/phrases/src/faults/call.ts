import type { Cause } from '../cause';

export const CALL_FAULTS = {
  'call.timeout_too_long': ({ max }: { max: number }) => `may be at most ${max} (WAKIL_MAX_TIMEOUT_MS)`,
  'call.retries_on_write': 'only a GET is ever sent again; remove it',
  'call.write_redirected': ({ cause }: { cause: Cause }) =>
    `${cause}; a write never follows a redirect, so use the final URL`,
  'call.bad_json_path': ({ text }: { text: string }) => `is not a JSONPath like $.items[0].name: ${text}`,
  'call.arg_missing': ({ name }: { name: string }) => `args.${name} is required`,
  'call.context_missing': ({ field }: { field: string }) =>
    `the visitor's context has no ${field}; log in again`,
  'call.too_many_redirects': ({ limit }: { limit: number }) => `the API redirected more than ${limit} times`,
  'call.redirect_without_location': 'the API redirected without a usable Location',
  'call.redirect_with_credential': 'the API redirected to another origin with a credential in the URL',
  'call.next_page_elsewhere': ({ origin }: { origin: string }) =>
    `the link to the next page leads away from ${origin}`,
};
