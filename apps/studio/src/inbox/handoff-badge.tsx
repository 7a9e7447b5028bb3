import { Badge } from '@mantine/core';
import type { HandoffView } from '@wakil/contracts';
import { useActorName } from '../api/lists';
import { phrases } from '../language/language';

export function HandoffBadge({ status, operator = '' }: Pick<HandoffView, 'status' | 'operator'>) {
  const nameOf = useActorName();
  if (status === 'taken') return <Badge color="blue">{phrases.inbox.takenBy(nameOf(operator))}</Badge>;
  if (status === 'waiting') return <Badge color="red">{phrases.inbox.waiting}</Badge>;
  return <Badge color="yellow">{phrases.inbox.missed}</Badge>;
}
