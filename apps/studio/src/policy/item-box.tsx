import { Paper, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Field } from '../forms/field';
import { Row } from '../forms/map-field';
import { OwnError } from '../forms/own-error';

interface Props {
  name: string;
  field: Pick<Field<unknown>, 'path' | 'ownError'>;
  onRemove: () => void;
  children: ReactNode;
}

/** One lookup, rule or limit. */
export const ItemBox = ({ name, field, onRemove, children }: Props) => (
  <Paper withBorder p="sm" role="group" aria-label={name}>
    <Row onRemove={onRemove}>
      <Stack gap="sm" flex={1} miw={0}>
        {children}
        <OwnError field={field} />
      </Stack>
    </Row>
  </Paper>
);
