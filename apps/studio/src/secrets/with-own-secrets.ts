import type { Schemas } from '@wakil/client';
import { parseJson, stringifyJson } from '@wakil/json';
import { FreeSecretNames } from '@wakil/placeholders';

type Imported = Schemas['Imported'];

/** The server keeps clear of the names that it knows, but it cannot know those of an unsaved draft. */
export function withOwnSecrets(imported: Imported, inDraft: string[]): Imported {
  const names = imported.secrets.map(({ name }) => name);
  const freeNames = new FreeSecretNames([...inDraft, ...names]);
  const renamed = new Map(
    names.filter((name) => inDraft.includes(name)).map((name) => [name, freeNames.claim(name)]),
  );
  const rename = (name: string) => renamed.get(name) ?? name;
  // This reaches every placeholder, those in `basic` too. A signature names its secret without one.
  const text = stringifyJson(imported.actions).replace(/(?<=\{\{secrets\.)[\w-]+(?=\}\})/g, rename);
  const actions = parseJson(text) as Imported['actions'];
  for (const { request } of actions) if (request.sign) request.sign.secret = rename(request.sign.secret);
  const secrets = imported.secrets.map((secret) => ({ ...secret, name: rename(secret.name) }));
  return { ...imported, secrets, actions };
}
