import type { Cause } from '../wording';

export const REQUEST_FAULTS = {
  'request.no_studio_file': 'The studio has no such file. Reload the page.',
  'request.body_not_object': 'The body must be a JSON object',
  'request.bad_json': ({ cause }: { cause: Cause }) => `The body ${cause}.`,
  'request.not_utf8': 'The body is not UTF-8.',
  'request.too_large': ({ limit }: { limit: number }) =>
    `The body is past this route's limit of ${limit} bytes.`,
  'request.no_route': 'There is no such route. /openapi.json lists them.',
  'request.not_json': 'Send "Content-Type: application/json".',
};
