export const RECORDS_FAULTS = {
  'records.nothing_shown':
    "nothing in the reply is shown; list the fields that an agent may see in the source's show",
  'records.empty_reply': 'the reply is empty',
  'records.no_list_at': ({ path }: { path: string }) => `the reply has no list at ${path}`,
  'records.other_format': ({ format, expected }: { format: string; expected: string }) =>
    `the reply is ${format}, not ${expected}`,
  'records.check_path': 'test the source, and if the API has changed, check records.path and save it',
  'records.error_in_reply': 'the reply holds an error and no records; test the source to see it',
  'records.path_in_text': 'the reply is neither JSON nor XML, so records.path finds nothing',
  'records.no_list': 'the reply holds no list of records; say where they are with records.path',
  'records.several_lists': ({ paths }: { paths: readonly string[] }) =>
    `the reply has several lists that may be the records; set records.path to one of ${paths.join(', ')}`,
  'records.part_not_found': ({ part, path }: { part: string; path: string }) =>
    `records.${part} (${path}) finds nothing in any record; write it as a path inside one record`,
  'records.nothing_to_search': ({ fields }: { fields: readonly string[] }) =>
    `the records have no title or text to search; set records.title to one of their fields (${fields.join(', ')}), and list the others that may be seen in show`,
  'records.empty_list': 'the list of records is empty',
};
