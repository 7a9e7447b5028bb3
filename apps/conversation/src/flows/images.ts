import type { Agent } from '@wakil/contracts';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** A visitor's browser fetches a picture unasked, which tells its host that they are here. So only the builder's hosts may. */
export function allowedImage({ imageHosts = [] }: Agent, address: string): string | undefined {
  const url = URL.parse(address);
  if (!url || url.username || url.password) return undefined;
  const isSafe = url.protocol === 'https:' || (url.protocol === 'http:' && LOOPBACK.includes(url.hostname));
  return isSafe && imageHosts.some((host) => URL.parse(`https://${host}`)?.hostname === url.hostname)
    ? url.href
    : undefined;
}
