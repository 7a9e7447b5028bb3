import type { Cause, Named } from '../wording';

export const UNSENDABLE_FAULTS = {
  'unsendable.xml_control_character': 'XML cannot carry its control characters',
  'unsendable.header_not_ascii': 'a header takes only printable ASCII, on one line',
  'unsendable.cookie_separator': 'a ";" would start another cookie',
  'unsendable.path_segment': 'a part of a path cannot be empty, "." or ".."',
  'unsendable.value': (
    {
      source,
      name,
      path,
      cause,
    }: {
      source: string;
      name: string;
      path: string;
      cause: Cause;
    },
    named: Named,
  ) => `${source}.${name} cannot be sent in ${named(path)}: ${cause}`,
  'unsendable.half_surrogate': 'it holds half a surrogate pair',
  'unsendable.graphql_word':
    'outside a string, a GraphQL query takes only a number or a word; pass it in variables',
  'unsendable.basic_colon': 'the name in Basic authentication cannot hold a ":"',
  'unsendable.filter_failed': 'its filters cannot read it',
};
