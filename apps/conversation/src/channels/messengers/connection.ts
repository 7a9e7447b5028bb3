import { type Channel, type ChannelType, Problem } from '@wakil/contracts';
import { because } from '@wakil/phrases';
import type { Replica } from '@wakil/service';

/** A published agent's channel. With `agentSince`, not that of a later agent with the same id. */
export function channelIn<Type extends ChannelType>(
  replica: Replica,
  { agentId, type, agentSince }: { agentId: string; type: Type; agentSince?: number },
): Extract<Channel, { type: Type }> {
  const published = replica.find(agentId);
  const channel = published?.agent.channels?.find((one) => one.type === type);
  if (!channel || published?.since !== (agentSince ?? published?.since))
    throw new Problem('not_found', because('channel.not_connected', { id: agentId, type }));
  return channel as Extract<Channel, { type: Type }>;
}

export function secretValue(replica: Replica, name: string): string {
  const value = replica.secret(name)?.value;
  if (value === undefined) throw new Problem('unavailable', because('channel.secret_unusable', { name }));
  return value;
}
