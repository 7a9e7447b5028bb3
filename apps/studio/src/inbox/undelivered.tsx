import { Button, Center, Stack } from '@mantine/core';
import type { UndeliveredQuery } from '@wakil/contracts';
import { MailCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Empty, Loaded } from '../controls/states';
import { phrases } from '../language/language';
import { InboxFrame } from './inbox-frame';
import { UndeliveredMessage } from './undelivered-message';
import { useUndelivered } from './use-undelivered';

const MOST = 1000;

/** The messages that have not reached their visitor on LINE or WhatsApp, newest first. */
export function Undelivered({ empty, ...filter }: UndeliveredQuery & { empty?: ReactNode }) {
  const [limit, setLimit] = useState<number>();
  return (
    <Loaded query={useUndelivered({ ...filter, limit })}>
      {({ items, total }) =>
        items.length ? (
          <Stack className="narrow">
            {items.map((message) => (
              <UndeliveredMessage
                key={message.id}
                message={message}
                linksConversation={!filter.conversationId}
              />
            ))}
            {total > items.length && !limit && (
              <Center>
                <Button variant="default" onClick={() => setLimit(MOST)}>
                  {phrases.general.showMore}
                </Button>
              </Center>
            )}
          </Stack>
        ) : (
          empty
        )
      }
    </Loaded>
  );
}

export const UndeliveredPage = () => (
  <InboxFrame>
    <Undelivered
      empty={
        <Empty icon={MailCheck} title={phrases.undelivered.empty} text={phrases.undelivered.emptyHint} />
      }
    />
  </InboxFrame>
);
