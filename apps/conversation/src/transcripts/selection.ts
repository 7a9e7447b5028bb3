// Which conversations staff are shown, and with which outcome. The list and the figures share these, so they agree.
import { type ConversationOutcome } from '@wakil/contracts';
import type { Replica } from '@wakil/service';

const HAS_UNANSWERED = 'EXISTS (SELECT FROM conversation.unanswered WHERE conversation_id = chat.id)';

/** Conditions on a conversation that is named `chat`. Exactly one holds. */
export const HAS_OUTCOME: Record<ConversationOutcome, string> = {
  handed_off: 'chat.handed_off',
  unanswered: `NOT chat.handed_off AND ${HAS_UNANSWERED}`,
  handled: `NOT chat.handed_off AND NOT ${HAS_UNANSWERED}`,
};

export const OUTCOME = `
  CASE WHEN chat.handed_off THEN 'handed_off' WHEN ${HAS_UNANSWERED} THEN 'unanswered' ELSE 'handled' END`;

export const VISITOR_WROTE = 'chat.first_message IS NOT NULL';

/**
 * It takes `$1` and `$2` from `agentValues`. Conversations of versions below an agent's first are previews, or belong to
 * a deleted agent that had the same id.
 */
export const OF_AGENTS = `
  ($1::text[] IS NULL OR chat.agent_id = ANY($1)) AND chat.agent_version >= coalesce(($2::jsonb ->> chat.agent_id)::int, 1)`;

export function agentValues(replica: Replica, agentIds: string[] | undefined): unknown[] {
  const firstVersions = [...replica.allPublished()].map(([id, { since }]) => [id, since]);
  return [agentIds, JSON.stringify(Object.fromEntries(firstVersions))];
}
