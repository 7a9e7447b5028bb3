import { Badge } from '@mantine/core';
import { useInbox } from './use-inbox';
import { useOpenCount } from './use-open-runs';

const EVERY_MS = 5000;

/** The visitors who have had no answer from a person, and the runs that need one. */
export const useInboxCounts = () => ({
  chats: useInbox(EVERY_MS).data?.items.filter(({ needsAnswer }) => needsAnswer).length ?? 0,
  approvals: useOpenCount('approval'),
  outcomes: useOpenCount('settling'),
});

export function InboxCount() {
  const { chats, approvals, outcomes } = useInboxCounts();
  const count = chats + approvals + outcomes;
  return count ? <Badge color="red">{count}</Badge> : null;
}
