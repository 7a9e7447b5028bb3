import { Badge } from '@mantine/core';
import { useInbox } from './use-inbox';
import { useOpenCount } from './use-open-runs';
import { useStuckCount } from './use-undelivered';

const EVERY_MS = 5000;

/** The visitors who have had no answer from a person, and the runs and messages that need one. */
export const useInboxCounts = () => ({
  chats: useInbox(EVERY_MS).data?.items.filter(({ needsAnswer }) => needsAnswer).length ?? 0,
  approvals: useOpenCount('approval'),
  outcomes: useOpenCount('settling'),
  undelivered: useStuckCount(),
});

export function InboxCount() {
  const { chats, approvals, outcomes, undelivered } = useInboxCounts();
  const count = chats + approvals + outcomes + undelivered;
  return count ? <Badge color="red">{count}</Badge> : null;
}
