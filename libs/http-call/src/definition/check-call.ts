import type { Fault } from '@wakil/contracts';
import { typedFaults, typedIn, withSecrets } from '@wakil/placeholders';
import type { Settings } from '@wakil/settings';
import { originFault } from '../guard/addresses';
import { hostFault, secretFault } from '../guard/hosts';
import { type CallDefinition, type CallScope, readDefinition } from './prepare-call';

export interface CheckScope extends CallScope {
  /** Left out for a source, which calls only its own host. */
  allowedHosts?: string[];
  secretHosts(name: string): string[] | undefined;
  settings: Settings;
}

/** Every fault of a definition, with paths relative to it. */
export function checkCall(definition: CallDefinition, scope: CheckScope): Fault[] {
  const { template, faults } = readDefinition(definition, scope);
  const { origin, placeholders } = template;
  const { privateOrigins, limits } = scope.settings;
  const report = (path: string, message?: string) => {
    if (message && !faults.some((fault) => fault.path === path && fault.message === message))
      faults.push({ path, message });
  };

  // Stricter than `readDefinition`, which must go on accepting whatever was once published.
  for (const { path, message } of typedFaults(typedIn(definition.request, withSecrets)))
    if (!faults.some((fault) => fault.path === `request.${path}`)) report(`request.${path}`, message);
  if (origin && scope.allowedHosts) report('request.url', hostFault(origin.hostname, scope.allowedHosts));
  if (origin) report('request.url', originFault(origin, privateOrigins));
  for (const { source, name, path } of placeholders) {
    if (source === 'secrets') report(path, secretFault(name, scope.secretHosts(name), origin?.hostname));
  }
  if ((definition.request.timeoutMs ?? 0) > limits.maxTimeoutMs)
    report('request.timeoutMs', `may be at most ${limits.maxTimeoutMs} (WAKIL_MAX_TIMEOUT_MS)`);
  return faults;
}
