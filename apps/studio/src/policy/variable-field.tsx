import { Autocomplete } from '@mantine/core';
import { CODE, type InputProps } from '../forms/inputs';
import { byGroup, type Variable } from './variables';

/** Chosen from what is known, or typed. Once one is chosen, all are on offer again. */
export function VariableField({
  field,
  variables,
  required,
  ...rest
}: InputProps<string> & { variables: Variable[] }) {
  const isKnown = variables.some(({ path }) => path === field.value);
  return (
    <Autocomplete
      {...CODE}
      {...rest}
      data={Object.entries(byGroup(variables)).map(([group, items]) => ({ group, items }))}
      filter={isKnown ? ({ options }) => options : undefined}
      comboboxProps={{ width: 300, position: 'bottom-start' }}
      data-path={field.path}
      value={field.value ?? ''}
      error={field.error}
      onChange={(text) => field.set(text || (required ? '' : undefined))}
    />
  );
}
