import { type Fault, faultAt, under } from '@wakil/contracts';
import { because, type Reason } from '@wakil/phrases';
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
  const report = (path: string, reason?: Reason) => {
    const fault = reason && faultAt(path, reason);
    if (fault && !faults.some((other) => other.path === path && other.message === fault.message))
      faults.push(fault);
  };

  // Stricter than `readDefinition`, which must go on accepting whatever was once published.
  for (const typed of under('request', typedFaults(typedIn(definition.request, withSecrets))))
    if (!faults.some((fault) => fault.path === typed.path)) faults.push(typed);
  if (origin && scope.allowedHosts) report('request.url', hostFault(origin.hostname, scope.allowedHosts));
  if (origin) report('request.url', originFault(origin, privateOrigins));
  for (const { source, name, path } of placeholders) {
    if (source === 'secrets') report(path, secretFault(name, scope.secretHosts(name), origin?.hostname));
  }
  if ((definition.request.timeoutMs ?? 0) > limits.maxTimeoutMs)
    report('request.timeoutMs', because('call.timeout_too_long', { max: limits.maxTimeoutMs }));
  return faults;
}
