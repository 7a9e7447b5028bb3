import type { Schemas } from '@wakil/client';
import { parseJson, stringifyJson } from '@wakil/json';
import { FreeSecretNames } from '@wakil/placeholders';

/** The server keeps clear of the names that it knows, but it cannot know those of an unsaved draft. */
export function withOwnSecrets(imported: Schemas['Imported'], inDraft: string[]): Schemas['Imported'] {
  const freeNames = new FreeSecretNames([...inDraft, ...imported.secrets.map(({ name }) => name)]);
  let actions = stringifyJson(imported.actions);
  const secrets = imported.secrets.map((secret) => {
    if (!inDraft.includes(secret.name)) return secret;
    const name = freeNames.claim(secret.name);
    actions = actions.replaceAll(`{{secrets.${secret.name}}}`, `{{secrets.${name}}}`);
    return { ...secret, name };
  });
  return { ...imported, secrets, actions: parseJson(actions) as Schemas['Imported']['actions'] };
}
