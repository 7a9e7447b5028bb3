import type { Agent } from '@wakil/contracts';
import type { Replica } from '@wakil/service';
import { type Conversation, newState } from '../storage/conversation';
import type { Party } from '../turns/party';

/** The version that a turn begins on. A flow that is under way moves to a newer one where it rests. */
export async function agentOf(held: Conversation, { preview }: Party, replica: Replica): Promise<Agent> {
  if (preview) return preview.draft;
  const { version, since } = replica.published(held.agentId);
  // It was a deleted agent's. The length stays, since new messages must not take the places of old ones.
  if (held.agentVersion < since) held.state = { ...newState(), length: held.state.length };
  if (!held.state.at) held.agentVersion = version;
  return (await replica.version(held.agentId, held.agentVersion)).agent;
}
