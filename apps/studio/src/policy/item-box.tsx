import { Input, Paper, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Row } from '../forms/map-field';

interface Props {
  name: string;
  error?: string;
  onRemove: () => void;
  children: ReactNode;
}

/** One lookup, rule or limit. */
export const ItemBox = ({ name, error, onRemove, children }: Props) => (
  <Paper withBorder p="sm" role="group" aria-label={name}>
    <Row onRemove={onRemove}>
      <Stack gap="sm" flex={1} miw={0}>
        {children}
        {error && <Input.Error>{error}</Input.Error>}
      </Stack>
    </Row>
  </Paper>
);
