import { Badge } from '@mantine/core';
import { useInbox } from './use-inbox';

const EVERY_MS = 5000;

/** How many visitors have had no answer from a person. */
export function InboxCount() {
  const count = useInbox(EVERY_MS).data?.items.filter(({ needsAnswer }) => needsAnswer).length;
  return count ? <Badge color="red">{count}</Badge> : null;
}
