import { Badge, Button, Group, SegmentedControl, Stack } from '@mantine/core';
import { type Schemas, unwrap } from '@wakil/client';
import { RotateCw, Send } from 'lucide-react';
import { useState } from 'react';
import { api, byId } from '../api/api';
import { useChange } from '../api/cache';
import { IconButton } from '../controls/buttons';
import { NameCell, PagedList } from '../controls/list';
import { Empty } from '../controls/states';
import { formatCount, formatExactTime } from '../language/formats';
import { phrases } from '../language/language';
import { wordCause } from '../language/wording';

type Status = Schemas['WebhookDelivery']['status'];

const NAMES: Record<Status | 'all', string> = {
  all: phrases.general.all,
  pending: phrases.runs.waiting,
  delivered: phrases.webhooks.delivered,
  failed: phrases.webhooks.failed,
  withheld: phrases.webhooks.withheld,
};
const COLOURS: Record<Status, string> = {
  pending: 'yellow',
  delivered: 'teal',
  failed: 'red',
  withheld: 'gray',
};

export function DeliveryHistory({ webhook: { id, failed } }: { webhook: Schemas['Webhook'] }) {
  const [shown, setShown] = useState<keyof typeof NAMES>('all');
  const replayFailed = useChange(() => unwrap(api.POST('/v1/webhooks/{id}/replay', byId(id))));
  const replay = useChange((deliveryId: string) =>
    unwrap(
      api.POST('/v1/webhooks/{id}/deliveries/{deliveryId}/replay', { params: { path: { id, deliveryId } } }),
    ),
  );
  function read(cursor?: string) {
    const query = { cursor, status: shown === 'all' ? undefined : shown };
    return unwrap(api.GET('/v1/webhooks/{id}/deliveries', { params: { path: { id }, query } }));
  }
  return (
    <Stack>
      <Group justify="space-between">
        <SegmentedControl
          aria-label={phrases.general.status}
          value={shown}
          onChange={setShown}
          data={Object.entries(NAMES).map(([value, label]) => ({ value: value as typeof shown, label }))}
        />
        {failed > 0 && (
          <Button variant="default" loading={replayFailed.isPending} onClick={() => replayFailed.mutate()}>
            {phrases.webhooks.replayFailed(formatCount(failed))}
          </Button>
        )}
      </Group>
      <PagedList
        queryKey={['webhooks', id, 'deliveries', shown]}
        read={read}
        empty={<Empty icon={Send} title={phrases.webhooks.noDeliveries} />}
        columns={[
          [phrases.webhooks.event, ({ type, time }) => <NameCell name={type} note={formatExactTime(time)} />],
          [phrases.general.status, ({ status }) => <Badge color={COLOURS[status]}>{NAMES[status]}</Badge>],
          [phrases.webhooks.attempts, ({ attempts }) => attempts],
          [
            phrases.webhooks.lastAnswer,
            ({ reason, httpStatus }) => (reason ? wordCause(reason) : httpStatus),
          ],
          [
            phrases.webhooks.nextAttempt,
            ({ nextAttemptAt }) => nextAttemptAt && formatExactTime(nextAttemptAt),
          ],
          [
            '',
            (delivery) =>
              delivery.status !== 'withheld' && (
                <IconButton
                  icon={RotateCw}
                  label={`${phrases.webhooks.replay}: ${delivery.type}`}
                  onClick={() => replay.mutate(delivery.id)}
                />
              ),
          ],
        ]}
      />
    </Stack>
  );
}
