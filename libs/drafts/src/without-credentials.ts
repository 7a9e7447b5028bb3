// Copies of unsaved work that may be kept where a credential may not.
import type { Agent, Source } from '@wakil/contracts';
import { isJsonObject, type Json } from '@wakil/json';
import { withSecrets } from '@wakil/placeholders';
import { keysIn } from './prompted-credentials';
import { agentWithSecrets, credentialFaults } from './typed-credentials';

/** The name of the secret that stands in a credential's place. There is none, so the place shows a fault. */
const NOT_KEPT = 'NOT_KEPT';

function emptiedAt(paths: string[], value: unknown, path = ''): unknown {
  if (paths.includes(path)) return typeof value === 'string' ? '' : undefined;
  if (Array.isArray(value)) return value.map((item, index) => emptiedAt(paths, item, `${path}[${index}]`));
  if (!isJsonObject(value)) return value;
  const members = Object.entries(value).map(([name, member]) => [
    name,
    emptiedAt(paths, member, path ? `${path}.${name}` : name),
  ]);
  return Object.fromEntries(members);
}

export function agentWithoutCredentials(agent: Agent): Agent {
  const mended = agentWithSecrets(agent, () => NOT_KEPT);
  const paths = [...credentialFaults(mended).map(({ path }) => path), ...keysIn(mended as unknown as Json)];
  return emptiedAt(paths, mended) as Agent;
}

export function sourceWithoutCredentials<Edited extends Source>(source: Edited): Edited {
  const mended = { ...source, request: source.request && withSecrets(source.request, () => NOT_KEPT) };
  return emptiedAt(keysIn(mended as unknown as Json), mended) as Edited;
}
