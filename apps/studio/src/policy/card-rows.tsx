import { Input, Stack } from '@mantine/core';
import type { CardRow } from '@wakil/contracts';
import { AddButton } from '../controls/buttons';
import { append, type Field, itemsOf } from '../forms/field';
import { TextField } from '../forms/inputs';
import { Row } from '../forms/map-field';
import { OwnError } from '../forms/own-error';
import { type Placeholders, TemplateField } from '../forms/template-field';
import { phrases } from '../language/language';

interface Props {
  rows: Field<CardRow[] | undefined>;
  placeholders: Placeholders;
}

export const CardRows = ({ rows, placeholders }: Props) => (
  <Stack gap="xs">
    {itemsOf(rows).map((row, index) => (
      <Row key={index} onRemove={row.remove}>
        <TextField
          required
          flex={1}
          aria-label={phrases.policy.rowLabel}
          placeholder={phrases.policy.rowLabel}
          field={row.at('label')}
        />
        <TemplateField
          required
          code
          flex={2}
          aria-label={phrases.policy.rowValue}
          placeholders={placeholders}
          field={row.at('value')}
        />
      </Row>
    ))}
    <OwnError field={rows} />
    {rows.value && (
      <Input.Description>{phrases.policy.rowsHint("{{ order.total | money: 'IDR' }}")}</Input.Description>
    )}
    <AddButton onClick={() => append<CardRow>(rows, { label: '', value: '' })}>
      {phrases.policy.addRow}
    </AddButton>
  </Stack>
);
