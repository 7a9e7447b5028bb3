import type { Named } from '../wording';

export const RECORDS_FAULTS = {
  'records.nothing_shown': (_: object, named: Named) =>
    `nothing in the reply is shown; list the fields that an agent may see in the source's ${named('show')}`,
  'records.empty_reply': 'the reply is empty',
  'records.no_list_at': ({ path }: { path: string }) => `the reply has no list at ${path}`,
  'records.other_format': ({ format, expected }: { format: string; expected: string }) =>
    `the reply is ${format}, not ${expected}`,
  'records.check_path': (_: object, named: Named) =>
    `test the source, and if the API has changed, check ${named('records.path')} and save it`,
  'records.error_in_reply': 'the reply holds an error and no records; test the source to see it',
  'records.path_in_text': (_: object, named: Named) =>
    `the reply is neither JSON nor XML, so ${named('records.path')} finds nothing`,
  'records.no_list': (_: object, named: Named) =>
    `the reply holds no list of records; say where they are with ${named('records.path')}`,
  'records.several_lists': ({ paths }: { paths: readonly string[] }, named: Named) =>
    `the reply has several lists that may be the records; set ${named('records.path')} to one of ${paths.join(', ')}`,
  'records.part_not_found': ({ part, path }: { part: string; path: string }, named: Named) =>
    `${named(`records.${part}`)} (${path}) finds nothing in any record; write it as a path inside one record`,
  'records.nothing_to_search': ({ fields }: { fields: readonly string[] }, named: Named) =>
    `the records have no title or text to search; set ${named('records.title')} to one of their fields (${fields.join(', ')}), and list the others that may be seen in ${named('show')}`,
  'records.empty_list': 'the list of records is empty',
};
