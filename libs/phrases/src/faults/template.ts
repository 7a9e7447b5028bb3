export const TEMPLATE_FAULTS = {
  'template.placeholder_as_name': 'a placeholder can only be a value: write name={{args.x}}',
  'template.arg_is_context_field': ({ name }: { name: string }) =>
    `"${name}" is a context field, which is never an argument; rename it`,
  'template.reserved_name': 'the name __proto__ is reserved; choose another',
  'template.unknown_placeholder': ({ written }: { written: string }) =>
    `{{${written}}} is not known; write {{args.x}}, {{context.x}} or {{secrets.X}}`,
  'template.undeclared_arg': ({ name }: { name: string }) =>
    `{{args.${name}}} is not known; declare "${name}" under args`,
  'template.context_needs_private': ({ name }: { name: string }) =>
    `"${name}" is the visitor's context, which only an action with private: true may use`,
  'template.unknown_context_field': ({ name, fields }: { name: string; fields: readonly string[] }) =>
    `"${name}" is not a context field (${fields.join(', ') || 'there are none'}); save it with saveToContext, or declare it as an argument`,
};
