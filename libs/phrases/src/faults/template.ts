import type { Named } from '../wording';

export const TEMPLATE_FAULTS = {
  'template.placeholder_as_name': 'a placeholder can only be a value: write name={{args.x}}',
  'template.arg_is_context_field': ({ name }: { name: string }) =>
    `"${name}" is a context field, which is never an argument; rename it`,
  'template.reserved_name': 'the name __proto__ is reserved; choose another',
  'template.unknown_placeholder': ({ written }: { written: string }) =>
    `{{${written}}} is not known; write {{args.x}}, {{context.x}} or {{secrets.X}}`,
  'template.undeclared_arg': ({ name }: { name: string }, named: Named) =>
    `{{args.${name}}} is not known; declare "${name}" under ${named('args')}`,
  'template.context_needs_private': ({ name }: { name: string }, named: Named) =>
    `"${name}" is the visitor's context, which only an action with ${named('private: true')} may use`,
  'template.unknown_context_field': (
    { name, fields }: { name: string; fields: readonly string[] },
    named: Named,
  ) =>
    `"${name}" is not a context field (${fields.join(', ') || 'there are none'}); save it with ${named('saveToContext')}, ask the visitor for it under ${named('context.askable')}, or declare it as an argument`,
  'template.no_filter': ({ written }: { written: string }) =>
    `{{${written}}} cannot have a filter; only request, run and cookies values take one`,
  'template.unknown_value': ({ written, known }: { written: string; known: string[] }) =>
    `{{${written}}} is not known; there are ${known.join(', ')}`,
  'template.bad_filter': ({ written, known }: { written: string; known: string[] }) =>
    `the filters of {{${written}}} cannot be read; there are ${known.join(', ')}, written like | date: '%s'`,
  'template.not_known_yet': ({ written }: { written: string }, named: Named) =>
    `{{${written}}} is known only once the URL and the body are filled, so it belongs in a header or in ${named('sign.text')}`,
  'template.hash_needed': ({ written }: { written: string }, named: Named) =>
    `{{${written}}} may hold a credential, so outside ${named('sign.text')} its filters must include a hash`,
  'template.cookies_off': (_: object, named: Named) =>
    `no cookies are kept; set ${named('context.cookies')} to true`,
};
