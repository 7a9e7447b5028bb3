import { Stack, Text } from '@mantine/core';
import type { Schemas } from '@wakil/client';
import { Section } from '../controls/page';
import { formatExactTime } from '../language/formats';
import { phrases } from '../language/language';
import { ChecksView } from '../runs/checks-view';
import { QuoteView } from '../runs/quote-view';
import { lookOfStep } from '../runs/run-badge';

/** Each evaluation of a run's policy, with the card that it led to. */
export function ChecksSection({ run }: { run: Schemas['LoggedRun'] }) {
  const { timeline } = run;
  if (!timeline.some(({ checks }) => checks)) return null;
  return (
    <Section title={phrases.checks.title}>
      <div>
        {timeline.map(
          ({ checks, confirmation }, index) =>
            checks && (
              <Stack key={index} gap="xs" className="record">
                <Text size="xs" c="dimmed">
                  {formatExactTime(checks.now)} · {lookOfStep(run, index)[1]}
                </Text>
                <ChecksView checks={checks} />
                {confirmation && <QuoteView quote={{ rows: [], ...confirmation }} />}
              </Stack>
            ),
        )}
      </div>
    </Section>
  );
}
