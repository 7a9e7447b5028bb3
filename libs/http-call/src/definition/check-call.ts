import { type Fault, faultAt, type HttpRequest, signsText, under } from '@wakil/contracts';
import { because, type Reason } from '@wakil/phrases';
import { typedFaults, typedIn, withSecrets } from '@wakil/placeholders';
import type { Settings } from '@wakil/settings';
import { SIGNED_TEXT } from '../computed/computed-value';
import { originFault } from '../guard/addresses';
import { hostFault, secretFault } from '../guard/hosts';
import { type CallDefinition, type CallScope, readDefinition } from './prepare-call';

export interface CheckScope extends CallScope {
  /** Left out for a source, which calls only its own host. */
  allowedHosts?: string[];
  secretHosts(name: string): string[] | undefined;
  settings: Settings;
  keepsCookies?: boolean;
  /** Those of the agent's other requests. */
  signingKeys?: string[];
}

/** The secret whose very value signs the request, if there is one. */
export const signingKeyOf = ({ sign }: HttpRequest): string[] =>
  sign && signsText(sign.algorithm) ? [sign.secret] : [];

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

  const reportSecret = (path: string, name: string) =>
    report(path, secretFault(name, scope.secretHosts(name), origin?.hostname));
  const { sign } = definition.request;
  const keys = [...signingKeyOf(definition.request), ...(scope.signingKeys ?? [])];

  // Stricter than `readDefinition`, which must go on accepting whatever was once published.
  for (const typed of under('request', typedFaults(typedIn(definition.request, withSecrets))))
    if (!faults.some((fault) => fault.path === typed.path)) faults.push(typed);
  if (origin && scope.allowedHosts) report('request.url', hostFault(origin.hostname, scope.allowedHosts));
  if (origin) report('request.url', originFault(origin, privateOrigins));
  for (const { source, name, path } of placeholders) {
    if (source === 'secrets') reportSecret(path, name);
    if (source === 'secrets' && path !== SIGNED_TEXT && keys.includes(name))
      report(path, because('signing.key_is_sent', { name }));
    if (source === 'cookies' && !scope.keepsCookies) report(path, because('template.cookies_off'));
  }
  if (sign) reportSecret('request.sign.secret', sign.secret);
  if ((definition.request.timeoutMs ?? 0) > limits.maxTimeoutMs)
    report('request.timeoutMs', because('call.timeout_too_long', { max: limits.maxTimeoutMs }));
  return faults;
}
