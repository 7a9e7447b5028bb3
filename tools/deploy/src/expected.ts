// What the services really have, to hold the deployment files against.
import { ownerOfPath } from '@wakil/contracts';
import { readSettings } from '@wakil/settings';
import { readFileSync } from 'node:fs';

/** Each path, and the service that has it. A test in apps/standalone holds the services to these owners. */
export const routes: [string, string][] = Object.keys(
  JSON.parse(readFileSync('docs/openapi.json', 'utf8')).paths,
).map((path) => [path, ownerOfPath(path)]);

/** Throws if a service could not start with these settings. Gives the names of those that it never reads. */
export function unreadIn(environment: Record<string, string>): string[] {
  const unread = new Set(Object.keys(environment));
  readSettings(
    new Proxy(environment, { get: (target, name: string) => (unread.delete(name), target[name]) }),
    { alone: true },
  );
  return [...unread];
}
