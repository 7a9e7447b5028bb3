import type { Agent } from '@wakil/contracts';
import type { Replica } from '@wakil/service';
import type { Participant } from '../participants/participant';
import type { Conversation } from '../state/conversation';
import { newState } from '../state/state';

/** The version that a turn begins on. A flow that is under way moves to a newer one later, at a question. */
export async function agentOf(
  conversation: Conversation,
  { preview }: Participant,
  replica: Replica,
): Promise<Agent> {
  if (preview) return preview.draft;
  const { version, since } = replica.published(conversation.agentId);
  // The conversation was with a deleted agent of this id. The length stays, so that new messages follow the old ones.
  if (conversation.agentVersion < since)
    conversation.state = { ...newState(), length: conversation.state.length };
  if (!conversation.state.at) conversation.agentVersion = version;
  return (await replica.version(conversation.agentId, conversation.agentVersion)).agent;
}
