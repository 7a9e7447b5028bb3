import { type Fault, faultIf, faultsAt, type ModelSetting } from '@wakil/contracts';
import { type CheckScope, plainUrlFault, secretFault } from '@wakil/http-call';
import { because } from '@wakil/phrases';

export function checkModel({ url, name, secret, provider }: ModelSetting, scope: CheckScope): Fault[] {
  if (!url) {
    // The operator chose the default model and pays for it, so an agent cannot name another at its address.
    return faultIf(name ?? secret ?? provider, 'url', because('model.url_required'));
  }
  const urlFault = plainUrlFault(url, scope.settings.privateOrigins);
  const keyFault = secret
    ? secretFault(secret, scope.secretHosts(secret), URL.parse(url)?.hostname)
    : undefined;
  return [
    ...faultsAt('url', urlFault),
    ...faultIf(!name, 'name', because('model.name_required')),
    ...faultsAt('secret', keyFault),
  ];
}
