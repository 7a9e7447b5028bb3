import type { Agent } from '@wakil/contracts';
import type { Replica } from '@wakil/service';
import type { Conversation } from '../storage/conversation';
import type { Party } from '../turns/party';

/** A flow keeps its version until it ends, unless that was a deleted agent's. */
export async function agentOf(held: Conversation, { preview }: Party, replica: Replica): Promise<Agent> {
  if (preview) return preview.draft;
  const { version, since } = replica.published(held.agentId);
  if (held.agentVersion < since) held.state.at = undefined;
  if (!held.state.at) held.agentVersion = version;
  return (await replica.version(held.agentId, held.agentVersion)).agent;
}
