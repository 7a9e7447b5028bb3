import { Badge, Button, Center, Group } from '@mantine/core';
import type { Schemas } from '@wakil/client';
import { Inbox } from 'lucide-react';
import { useState } from 'react';
import { ChannelBadge } from '../channels/channel-badge';
import { type Column, List, NameCell } from '../controls/list';
import { Empty, Loaded } from '../controls/states';
import { formatExactTime } from '../language/formats';
import { phrases } from '../language/language';
import { HandoffBadge } from './handoff-badge';
import { InboxFrame } from './inbox-frame';
import { useInbox } from './use-inbox';

const EVERY_MS = 2000;
const [FIRST, MOST] = [100, 1000];

const COLUMNS: Column<Schemas['InboxItem']>[] = [
  [
    phrases.inbox.lastMessage,
    ({ id, agentId, agentName, lastMessage, since }) => (
      <NameCell
        to={`/inbox/${agentId}/${id}`}
        name={lastMessage || phrases.inbox.nothingWritten}
        note={`${agentName} · ${formatExactTime(since)}`}
      />
    ),
  ],
  [
    phrases.general.status,
    (item) => (
      <Group gap={6}>
        <HandoffBadge {...item} />
        <ChannelBadge channel={item.channel} />
        {item.status === 'taken' && item.needsAnswer && (
          <Badge color="red">{phrases.inbox.needsAnswer}</Badge>
        )}
      </Group>
    ),
  ],
];

export function InboxPage() {
  const [limit, setLimit] = useState(FIRST);
  const empty = <Empty icon={Inbox} title={phrases.inbox.empty} text={phrases.inbox.emptyHint} />;
  return (
    <InboxFrame>
      <Loaded query={useInbox(EVERY_MS, limit)}>
        {({ items, total }) => (
          <>
            <List items={items} columns={COLUMNS} empty={empty} />
            {total > items.length && limit < MOST && (
              <Center mt="md">
                <Button variant="default" onClick={() => setLimit(MOST)}>
                  {phrases.general.showMore}
                </Button>
              </Center>
            )}
          </>
        )}
      </Loaded>
    </InboxFrame>
  );
}
