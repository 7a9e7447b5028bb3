/** One spelling for a host: lower case, punycode, a plain IP address, no final dot. */
export const canonicalHost = (host: string) =>
  (URL.parse(`https://${host}`)?.hostname ?? host).replace(/\.$/, '');

export function isAmong(host: string, hosts: string[]): boolean {
  return hosts.includes(host) || hosts.map(canonicalHost).includes(canonicalHost(host));
}

export function hostFault(host: string, allowedHosts: string[]): string | undefined {
  return isAmong(host, allowedHosts) ? undefined : `${host} is not an allowed host; add it to allowedHosts`;
}

/** `hosts` is undefined for a secret that does not exist. */
export function secretFault(name: string, hosts: string[] | undefined, host?: string): string | undefined {
  if (!hosts) return `there is no secret ${name}; store it in the studio, or with PUT /v1/secrets/${name}`;
  if (host === undefined || isAmong(host, hosts)) return undefined;
  return `the secret ${name} was not saved for ${host}; save it again with that among its hosts`;
}
