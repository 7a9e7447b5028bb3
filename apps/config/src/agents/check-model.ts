import type { Fault, ModelSetting } from '@wakil/contracts';
import { type CheckScope, plainUrlFault, secretFault } from '@wakil/http-call';
import { faultIf } from './check-context';

export function checkModel({ url, name, secret, provider }: ModelSetting, scope: CheckScope): Fault[] {
  if (!url) {
    // The operator chose the default model and pays for it, so an agent cannot name another at its address.
    return faultIf(
      name ?? secret ?? provider,
      'url',
      "is required with a name, a secret or a provider; leave all out to use the server's model",
    );
  }
  const urlFault = plainUrlFault(url, scope.settings.privateOrigins);
  const keyFault = secret && secretFault(secret, scope.secretHosts(secret), URL.parse(url)?.hostname);
  return [
    ...faultIf(urlFault, 'url', urlFault ?? ''),
    ...faultIf(!name, 'name', 'is required with a url'),
    ...faultIf(keyFault, 'secret', keyFault ?? ''),
  ];
}
