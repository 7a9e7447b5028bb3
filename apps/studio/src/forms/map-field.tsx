import { Group, Stack } from '@mantine/core';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { AddButton, IconButton } from '../controls/buttons';
import { phrases } from '../language/language';
import type { Field } from './field';
import { TextField } from './inputs';
import { OwnError } from './own-error';
import { mapOf, type Pair, pairsOf, type TextMap } from './pairs';
import { type Placeholders, TemplateField } from './template-field';
import { useTyped } from './use-typed';

type Column = [label: string, example: string];

export const Row = ({ onRemove, children }: { onRemove: () => void; children: ReactNode }) => (
  <Group gap="xs" align="start" wrap="nowrap" className="row">
    {children}
    <IconButton icon={X} label={phrases.general.remove} onClick={onRemove} />
  </Group>
);

/** Lets the owner of a list ask before the row of this name goes. */
export type OnRemove = (name: string, remove: () => void) => void;

interface MapProps {
  field: Field<TextMap | undefined>;
  name: Column;
  value: Column;
  add: string;
  placeholders?: Placeholders;
  onRemove?: OnRemove;
}

export function MapField({
  field,
  name: nameColumn,
  value: valueColumn,
  add,
  placeholders,
  onRemove = (_, remove) => remove(),
}: MapProps) {
  const [pairs, setPairs] = useTyped<TextMap, Pair[]>(field, pairsOf, mapOf);
  const repeated = phrases.forms.duplicateRow;
  return (
    <Stack gap="xs">
      {pairs.map(([name, value], index) => {
        const isRepeated = name && pairs.findLastIndex(([other]) => other.trim() === name.trim()) > index;
        const valueProps = {
          'aria-label': valueColumn[0],
          placeholder: valueColumn[1],
          flex: 3,
          code: true,
          field: {
            value,
            path: field.at(name.trim()).path,
            error: field.at(name.trim()).error,
            set: (text = '') => setPairs(pairs.with(index, [name, text])),
          },
        };
        return (
          <Row key={index} onRemove={() => onRemove(name.trim(), () => setPairs(pairs.toSpliced(index, 1)))}>
            <TextField
              code
              flex={2}
              aria-label={nameColumn[0]}
              placeholder={nameColumn[1]}
              field={{
                value: name,
                path: undefined,
                error: isRepeated ? repeated : undefined,
                set: (text = '') => setPairs(pairs.with(index, [text, value])),
              }}
            />
            {placeholders ? (
              <TemplateField placeholders={placeholders} {...valueProps} />
            ) : (
              <TextField {...valueProps} />
            )}
          </Row>
        );
      })}
      <OwnError field={field} />
      <AddButton onClick={() => setPairs([...pairs, ['', '']])}>{add}</AddButton>
    </Stack>
  );
}
