import type { Network } from '@wakil/settings';
import { Agent } from 'undici';
import { systemResolver } from '../guard/lookup';
import { connectors } from './connectors';

/** A batch of the longest vectors takes a few megabytes. */
const MAX_REPLY_BYTES = 50 * 1024 * 1024;

const agents = new WeakMap<Network, Agent>();

/** For a server that the operator named in a setting. It has the proxy and the certificates, and no address guard. */
export function operatorAgent(network: Network): Agent {
  const agent =
    agents.get(network) ??
    new Agent({ connect: connectors(network)(systemResolver), maxResponseSize: MAX_REPLY_BYTES });
  agents.set(network, agent);
  return agent;
}
