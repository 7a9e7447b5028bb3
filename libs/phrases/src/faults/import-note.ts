import type { Cause, Named } from '../wording';

/** What an imported action lacks, or does in another way. */
export const IMPORT_NOTE_FAULTS = {
  'import_note.optional_part': ({ name, cause }: { name: string; cause: Cause }) =>
    `the optional ${name} is left out: it ${cause}`,
  'import_note.nested_xml': 'is a nested part of an XML body that a template cannot repeat or omit',
  'import_note.file_field': 'is a file, and a multipart body has only text fields',
  'import_note.second_credential': 'is a credential, and the security scheme already sends one',
  'import_note.no_place': 'has no known place ("in")',
  'import_note.optional_cookie': 'is a cookie, whose absence would drop the other cookies',
  'import_note.bracketed_list': 'is a list of objects in brackets, which a template cannot number',
  'import_note.any_members': "has members of any name, and a pair's name is fixed",
  'import_note.several_body_types': 'its body may be of several types, and the argument takes one of them',
  'import_note.sent_in_utf8': ({ type }: { type: string }) => `its body is sent in UTF-8, and not as ${type}`,
  'import_note.other_body_type': ({ type, asked }: { type: string; asked: string }) =>
    `its body is sent as ${type}, though a parameter names ${asked}`,
  'import_note.get_body': 'its optional body is left out: actions send none with GET',
  'import_note.answers_with_file': ({ type }: { type: string }) =>
    `it answers with a file (${type}), and an action's result is text`,
  'import_note.field_headers': ({ name }: { name: string }) =>
    `the field ${name} is sent without its own media type or headers`,
  'import_note.field_type': ({ name }: { name: string }) =>
    `the field ${name} is sent without its own media type`,
  'import_note.open_accept': 'its Accept parameter names no value, so the types of its replies are asked for',
  'import_note.reserved_encoded': ({ name }: { name: string }) =>
    `${name} is percent-encoded, though it allows reserved characters`,
  'import_note.needs_client_id': (_: object, named: Named) =>
    `its token is sent from a secret. To log each visitor in at its provider instead, import with the ${named('clientId')} of Wakil's client there`,
  'import_note.other_provider':
    "its token is sent from a secret, since its provider's addresses are not clear, or visitors log in at another",
  'import_note.shared_cookie': (_: object, named: Named) =>
    `its cookie is sent from a secret. If each visitor has their own, set ${named('context.cookies')}, make the actions private and remove their Cookie header`,
  'import_note.provider_login': (_: object, named: Named) =>
    `visitors log in by ${named('context.oauth')}. Add a secret if the client has one, and remove the scopes that your actions do not need`,
  'import_note.provider_login_unnamed': (_: object, named: Named) =>
    `visitors log in by ${named('context.oauth')}. Add the provider's ${named('userinfoUrl')}, or its ${named('issuer')} and the scope openid. Add a secret if the client has one, and remove the scopes that your actions do not need`,
  'import_note.aws_scope': (_: object, named: Named) =>
    `its host does not tell the AWS region and service; check ${named('request.sign')}`,
  'import_note.literal_variable':
    'a header or the body has a value like {name}, which is sent as it is; make it a placeholder if it varies',
};
