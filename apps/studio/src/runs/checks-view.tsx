import { Stack, Text } from '@mantine/core';
import type { Schemas } from '@wakil/client';
import type { Json } from '@wakil/json';
import { JsonTree } from '../calls/json-tree';
import { ErrorAlert } from '../forms/form-frame';
import { formatDuration } from '../language/formats';
import { phrases } from '../language/language';
import { wordFault } from '../language/wording';
import { DecisionView } from './decision-view';

function Read({ name, read }: { name: string; read: Schemas['ReadRecord'] }) {
  const { actionId, args, httpStatus, durationMs, result, error } = read;
  const isStatus = name === 'settle';
  const title = isStatus ? phrases.checks.statusReply : phrases.checks.lookup(name);
  return (
    <details open={isStatus}>
      <Text component="summary" className="wraps">
        {[title, actionId, httpStatus && `HTTP ${httpStatus}`, formatDuration(durationMs)]
          .filter(Boolean)
          .join(' · ')}
      </Text>
      <Stack gap={6} mt={6}>
        <ErrorAlert>{error && wordFault(error)}</ErrorAlert>
        <JsonTree value={{ args, ...(result !== undefined && { result }) } as Json} />
      </Stack>
    </details>
  );
}

/** One evaluation of a run's policy. */
export const ChecksView = ({
  checks: { decision, lookups = {}, context = {} },
}: {
  checks: Schemas['Checks'];
}) => (
  <Stack gap="xs">
    {decision ? (
      <DecisionView decision={decision} />
    ) : (
      !lookups.settle && <Text>{phrases.checks.allHeld}</Text>
    )}
    {Object.entries(lookups).map(([name, read]) => (
      <Read key={name} name={name} read={read} />
    ))}
    {Object.keys(context).length > 0 && (
      <details>
        <Text component="summary">{phrases.general.context}</Text>
        <JsonTree value={context as Json} />
      </details>
    )}
  </Stack>
);
