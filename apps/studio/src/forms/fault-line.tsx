import { Anchor, Group, Text } from '@mantine/core';
import type { Fault } from '@wakil/client';
import type { ReactNode } from 'react';
import { wordFault } from '../language/wording';

interface Props {
  fault: Fault;
  /** What the screen calls its control. */
  title: string;
  onGo: () => void;
  /** A button that mends it. */
  children?: ReactNode;
}

export const FaultLine = ({ fault, title, onGo, children }: Props) => (
  <Group gap="xs" justify="space-between">
    <Text className="wraps" flex="1 1 16rem">
      {title && (
        <Anchor
          component="button"
          type="button"
          onClick={onGo}
          c="inherit"
          fw={600}
          ta="start"
          underline="always"
          mr={8}
        >
          {title}
        </Anchor>
      )}
      {wordFault(fault)}
    </Text>
    {children}
  </Group>
);
