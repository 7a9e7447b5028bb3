import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import { because } from '@wakil/phrases';
import { CallError } from '../call';
import { isPublicAddress } from './addresses';

/** Every address of a host name. */
export type Resolver = (hostname: string) => Promise<string[]>;

export const systemResolver: Resolver = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

export const publicOnly =
  (resolve: Resolver): Resolver =>
  async (hostname) => {
    const addresses = await resolve(hostname);
    if (addresses.every(isPublicAddress)) return addresses;
    throw new CallError('address_not_allowed', because('host.resolves_to_private', { host: hostname }));
  };

/** The system's resolver has four threads for all hosts, so a burst of connections shares one question. */
export function shared(resolve: Resolver): Resolver {
  const pending = new Map<string, Promise<string[]>>();
  const ask = async (hostname: string) => {
    const addresses = await resolve(hostname);
    if (!addresses.length) throw Object.assign(new Error('no address'), { code: 'ENOTFOUND' });
    return addresses;
  };
  return (hostname) => {
    const answer = pending.get(hostname) ?? ask(hostname).finally(() => pending.delete(hostname));
    pending.set(hostname, answer);
    return answer;
  };
}

/**
 * A socket's `lookup`, for sockets with `autoSelectFamily`. The socket connects to the very addresses that
 * the resolver passed, so a name cannot change its answer between the check and the connection.
 */
export const asLookup =
  (resolve: Resolver): LookupFunction =>
  (hostname, _, callback) => {
    resolve(hostname).then(
      (addresses) =>
        callback(
          null,
          addresses.map((address) => ({ address, family: isIP(address) })),
        ),
      (error: unknown) => callback(error as Error, []),
    );
  };
