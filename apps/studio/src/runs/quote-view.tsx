import { Paper, Stack, Text } from '@mantine/core';
import type { Schemas } from '@wakil/client';
import { Facts } from './facts';

/** What a run's card says. */
export const QuoteView = ({ quote: { title, rows } }: { quote: Schemas['Quote'] }) => (
  <Paper bg="var(--page)" withBorder p="sm">
    <Stack gap="xs">
      <Text fw={600} className="wraps">
        {title}
      </Text>
      {rows.length > 0 && <Facts facts={rows.map(({ label, value }) => [label, value])} />}
    </Stack>
  </Paper>
);
