import type { Named } from '../wording';

export const CREDENTIAL_FAULTS = {
  'credential.typed': 'holds a credential as plain text; store it as a secret and write {{secrets.NAME}}',
  'credential.typed_in_model': (_: object, named: Named) =>
    `holds a credential as plain text; store it as a secret and name that in ${named('model.secret')}`,
  'credential.typed_in_field': ({ name }: { name: string }) =>
    `${name} holds a credential as plain text; store it as a secret and write {{secrets.NAME}}`,
  'credential.in_prompted_text':
    'holds a credential; store it as a secret, and use {{secrets.NAME}} in the request that needs it',
};
