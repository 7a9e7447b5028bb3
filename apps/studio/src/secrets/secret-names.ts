import type { Schemas } from '@wakil/client';
import { parseJson, stringifyJson } from '@wakil/json';
import { idFrom } from '../forms/name-fields';

export const secretStem = (host: string, label: string): string =>
  idFrom(`${host.replace(/^(api|www)\./, '')} ${label}`, '_')
    .slice(0, 58)
    .toUpperCase();

export function freeName(stem: string, taken: string[]): string {
  let name = stem;
  for (let count = 2; taken.includes(name); count++) name = `${stem.slice(0, 58)}_${count}`;
  return name;
}

/** The server keeps clear of the names that it knows, but it cannot know those of an unsaved draft. */
export function withOwnSecrets(imported: Schemas['Imported'], inDraft: string[]): Schemas['Imported'] {
  const taken = [...inDraft, ...imported.secrets.map(({ name }) => name)];
  let actions = stringifyJson(imported.actions);
  const secrets = imported.secrets.map((secret) => {
    if (!inDraft.includes(secret.name)) return secret;
    const name = freeName(secret.name, taken);
    taken.push(name);
    actions = actions.replaceAll(`{{secrets.${secret.name}}}`, `{{secrets.${name}}}`);
    return { ...secret, name };
  });
  return { ...imported, secrets, actions: parseJson(actions) as Schemas['Imported']['actions'] };
}
