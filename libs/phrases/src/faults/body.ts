import type { Cause } from '../wording';

export const BODY_FAULTS = {
  'body.required': 'is required: only a JSON, form or multipart body can be made from the arguments',
  'body.no_placeholders_in_type':
    'can hold placeholders only when the Content-Type is JSON, a form, XML, text/plain, or multipart/form-data with no boundary',
  'body.not_for_method': ({ method }: { method: string }) =>
    `a ${method} has no body; move its values to the query, or use POST`,
  'body.not_utf8': 'a body is always sent as UTF-8; write charset=utf-8',
  'body.placeholder_as_name': "a placeholder can only be a value, not a member's name",
  'body.bad_json': ({ cause }: { cause: Cause }) =>
    `${cause}; for a form or XML, set the Content-Type header`,
  'body.placeholder_in_markup':
    "in XML, a placeholder can only be in an element's text or an attribute's value",
  'body.bad_xml': ({ cause }: { cause: Cause }) =>
    `${cause}; close every element, and write a placeholder as {{args.x}}`,
};
