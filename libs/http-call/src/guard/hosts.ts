import { because, type Reason } from '@wakil/phrases';

/** One spelling for a host: lower case, punycode, a plain IP address, no final dot. */
export const canonicalHost = (host: string) =>
  (URL.parse(`https://${host}`)?.hostname ?? host).replace(/\.$/, '');

export function isAmong(host: string, hosts: string[]): boolean {
  return hosts.includes(host) || hosts.map(canonicalHost).includes(canonicalHost(host));
}

export function hostFault(host: string, allowedHosts: string[]): Reason | undefined {
  return isAmong(host, allowedHosts) ? undefined : because('host.not_allowed', { host });
}

/** `hosts` is undefined for a secret that does not exist. */
export function secretFault(name: string, hosts: string[] | undefined, host?: string): Reason | undefined {
  if (!hosts) return because('secret.missing', { name });
  if (host === undefined || isAmong(host, hosts)) return undefined;
  return because('secret.not_for_host', { name, host });
}
