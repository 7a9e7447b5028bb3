import type { Cause, Named } from '../wording';

/** Why an import skips an operation or a command. */
export const UNIMPORTABLE_FAULTS = {
  'unimportable.webhook': 'it is a webhook, which the API sends rather than receives',
  'unimportable.body_type': ({ types }: { types: string }) =>
    `its body is a file or of another type (${types}); actions send JSON, forms, XML and text`,
  'unimportable.body_unknown_type':
    'its body is a file or of another type; actions send JSON, forms, XML and text',
  'unimportable.body_with_method': ({ method }: { method: string }) =>
    `it is a ${method} with a body, and actions send none with GET or DELETE`,
  'unimportable.needs_base_url': ({ cause }: { cause: Cause }, named: Named) =>
    `it needs ${named('baseUrl')}, like https://api.example.com: ${cause}`,
  'unimportable.path_variable': (_: object, named: Named) =>
    `its server's path has a variable with no default; give ${named('baseUrl')} with the whole path`,
  'unimportable.security_scheme': ({ labels }: { labels: string }) =>
    `its security scheme (${labels}) is not defined, or is not a key, a token, Basic, OAuth or a known signature`,
  'unimportable.xml_name': 'its XML body has an element with no usable name; give the schema an xml.name',
  'unimportable.only_files': 'its multipart body has only files, and actions send only text fields',
  'unimportable.no_form_fields':
    "its form has no fields that can be read, and a field's name is never a placeholder",
  'unimportable.no_multipart_fields':
    "its multipart body has no fields that can be read, and a field's name is never a placeholder",
  'unimportable.required_part': ({ name, cause }: { name: string; cause: Cause }) =>
    `the required ${name} ${cause}`,
  'unimportable.exploded_path': ({ name }: { name: string }) =>
    `the path parameter ${name} is an exploded list, which a template cannot write`,
  'unimportable.too_tangled': 'it is too large or tangled to read; import it in a smaller description',
  'unimportable.outside_ref': 'it has a $ref to a file or URL, which is never read; bundle the description',
  'unimportable.dangling_ref': ({ ref }: { ref: string }) =>
    `the $ref ${ref} leads to nothing in the description`,
  'unimportable.circular_ref': 'it has a $ref that leads only to other $refs',
  'unimportable.method': ({ methods }: { methods: string }) => `an action's method is one of ${methods}`,
  'unimportable.agent_full':
    'the agent size limit (WAKIL_MAX_AGENT_BYTES) is reached; import the rest separately',
  'unimportable.snap_token': (_: object, named: Named) =>
    `it is SNAP's token request, which Wakil makes itself; store its URL as the SNAP secret's ${named('tokenUrl')}`,
  'unimportable.bad_json': ({ cause }: { cause: Cause }) => `its body ${cause}`,
  'unimportable.not_a_form':
    "its body is labelled as a form but is not one; add -H 'Content-Type: application/json' or the right type",
  'unimportable.brace_in_cdata':
    'its XML has "{" in CDATA, where it cannot be escaped; write it as plain text',
  'unimportable.url_too_long': ({ limit }: { limit: number }) => `its URL has more than ${limit} characters`,
  'unimportable.one_url':
    'it needs exactly one URL, written out like https://api.example.com/orders; check its quotes',
  'unimportable.data_from_file':
    'its data comes from a file, which is never read; paste the content after --data-raw',
  'unimportable.bad_header': 'a header is not written as "Name: value"',
  'unimportable.too_many_words': ({ limit }: { limit: number }) => `it has more than ${limit} words`,
  'unimportable.unknown_option': ({ option }: { option: string }) =>
    `the option ${option} is not supported; remove it`,
  'unimportable.body_is_file': 'its body is a file, which is never read',
  'unimportable.form_and_data': 'it has both --form and --data; remove one',
  'unimportable.multipart_file': 'its multipart body has a file, and actions send only text fields',
  'unimportable.bad_multipart_field': 'a multipart field is not written as name=value',
  'unimportable.no_parts': 'its multipart body has no part between its boundaries',
  'unimportable.unnamed_part': 'a part of its multipart body has no name',
  'unimportable.other_sigv4': '--aws-sigv4 is supported only with the provider aws',
  'unimportable.shell_variable':
    'it uses a shell variable; write the value out, or put a literal "$" in single quotes',
};
