// What the services really have, to hold the deployment files against.
import { readSettings } from '@wakil/settings';
import { execFileSync } from 'node:child_process';

const LIST_ROUTES = `
  const { services } = await import('./dist/apps/standalone/src/services.js');
  const { openApiDocument } = await import('./dist/libs/service/src/index.js');
  const pathsOf = (some) => Object.keys(openApiDocument(some, '0').paths);
  const shared = pathsOf([]);
  console.log(JSON.stringify(services.flatMap((one) => pathsOf([one]).filter((path) => !shared.includes(path)).map((path) => [path, one.name]))));`;

/** Each path, and the service that has it. */
export const routes: [string, string][] = JSON.parse(
  execFileSync(process.execPath, ['--input-type=module', '--eval', LIST_ROUTES], { encoding: 'utf8' }),
);

/** Throws if a service could not start with these settings. Gives the names of those that it never reads. */
export function unreadIn(environment: Record<string, string>): string[] {
  const unread = new Set(Object.keys(environment));
  readSettings(
    new Proxy(environment, { get: (target, name: string) => (unread.delete(name), target[name]) }),
    { alone: true },
  );
  return [...unread];
}
