import { isIP } from 'node:net';
import { because, type Reason } from '@wakil/phrases';
import ipaddr from 'ipaddr.js';

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');
// Azure serves its virtual machines' own services from this otherwise public address.
const AZURE_PLATFORM = '168.63.129.16';

export function isPublicAddress(address: string): boolean {
  if (!isIP(address) || !ipaddr.isValid(address)) return false;
  const parsed = ipaddr.parse(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.range() === 'unicast' && address !== AZURE_PLATFORM;
  // An IPv6-only network reaches IPv4 hosts this way, so the address inside decides.
  if (parsed.match(NAT64)) return isPublicAddress(parsed.toByteArray().slice(12).join('.'));
  return parsed.match(GLOBAL_UNICAST) && parsed.range() === 'unicast';
}

/** What can be told without resolving a name. `URL` has already given an IP literal its one spelling. */
export function originFault(
  { origin, protocol, hostname }: URL,
  privateOrigins: string[],
): Reason | undefined {
  if (privateOrigins.includes(origin)) return undefined;
  const address = hostname.replace(/^\[|\]$/g, '');
  if (isIP(address) ? !isPublicAddress(address) : /(^|\.)localhost\.?$/.test(hostname))
    return because('host.not_public', { host: hostname, origin });
  return protocol === 'https:' ? undefined : because('host.not_https', { origin });
}
