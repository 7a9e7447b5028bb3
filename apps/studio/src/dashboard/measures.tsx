import { Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** A figure's name, its value, and how it is counted. */
export type Measure<Counts> = [name: string, show: (counts: Counts) => ReactNode, howCounted: string];

export const columnsOf = <Counts,>(measures: Measure<Counts>[]) =>
  measures.map(([name, show]): [string, typeof show] => [name, show]);

export const Measures = <Counts,>({ measures, counts }: { measures: Measure<Counts>[]; counts: Counts }) => (
  <div className="pair" style={{ alignItems: 'stretch' }}>
    {measures.map(([name, show, howCounted]) => (
      <Paper key={name} role="group" aria-label={name} withBorder p="md">
        <Text c="dimmed">{name}</Text>
        <Text component="div" fz={26} fw={600} className="wraps">
          {show(counts)}
        </Text>
        <Text size="xs" c="dimmed" mt={4}>
          {howCounted}
        </Text>
      </Paper>
    ))}
  </div>
);
