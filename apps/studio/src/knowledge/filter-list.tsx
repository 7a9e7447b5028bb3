import { Group, Stack } from '@mantine/core';
import { FILTER_COMPARISONS, type FilterComparison, type FilterTemplate } from '@wakil/contracts';
import { AddButton } from '../controls/buttons';
import { append, type Field, itemsOf } from '../forms/field';
import { ChoiceField, TextField } from '../forms/inputs';
import { readLoosely, showLoosely } from '../forms/loose-json';
import { OwnError } from '../forms/own-error';
import { type Placeholders, TemplateField } from '../forms/template-field';
import { useTyped } from '../forms/use-typed';
import { phrases } from '../language/language';
import { ItemBox } from '../policy/item-box';

const COMPARISONS: Record<FilterComparison, string> = {
  equals: phrases.conditions.equals,
  oneOf: phrases.search.isOneOf,
  differs: phrases.conditions.differsFrom,
  greaterThan: '>',
  atLeast: '≥',
  lessThan: '<',
  atMost: '≤',
};

type Written = NonNullable<FilterTemplate['equals']>;

interface ComparisonProps {
  filter: Field<FilterTemplate>;
  name: FilterComparison;
  placeholders: Placeholders;
}

/** The values of `oneOf` are typed with commas between them, or as a JSON list. */
function readValue(text: string, name: FilterComparison): Written {
  const value = readLoosely(text);
  const isSeveral =
    name === 'oneOf' && typeof value === 'string' && /[,、]/.test(value) && !/[|%[]/.test(value);
  return (isSeveral ? value.split(/[,、]/).flatMap((item) => item.trim() || []) : value) as Written;
}

function Comparison({ filter, name, placeholders }: ComparisonProps) {
  const field = filter.at(name) as Field<Written | undefined>;
  const [text, setText] = useTyped<Written, string | undefined>(
    field,
    (value) => (value === undefined || value === '' ? '' : showLoosely(value)),
    (typed = '') => readValue(typed, name),
  );
  function rename(to: FilterComparison = name) {
    const members = Object.entries<unknown>({ ...filter.value }).map(([key, value]) => [
      key === name ? to : key,
      value,
    ]);
    filter.set(Object.fromEntries(members) as FilterTemplate);
  }
  return (
    <Group gap="xs" wrap="nowrap" align="start">
      <ChoiceField
        required
        w={126}
        aria-label={phrases.conditions.comparison}
        options={COMPARISONS}
        field={{ value: name, set: rename }}
      />
      <TemplateField
        required
        code
        flex={1}
        aria-label={phrases.conditions.comparedWith}
        placeholders={placeholders}
        field={{ ...field, value: text, set: setText }}
      />
    </Group>
  );
}

function comparisonsOf(filter: FilterTemplate): FilterComparison[] {
  const set = FILTER_COMPARISONS.filter((name) => filter[name] !== undefined);
  return set.length ? set : ['equals'];
}

/** The filters of a knowledge action or a search node. */
export const FilterList = ({
  field,
  placeholders,
}: {
  field: Field<FilterTemplate[] | undefined>;
  placeholders: Placeholders;
}) => (
  <Stack gap="xs">
    {itemsOf(field).map((filter, index) => (
      <ItemBox key={index} name={phrases.search.filter(index + 1)} field={filter} onRemove={filter.remove}>
        <TextField
          required
          code
          label={phrases.search.filterField}
          placeholder="tier"
          field={filter.at('field')}
        />
        {comparisonsOf(filter.value).map((name, line) => (
          <Comparison key={line} filter={filter} name={name} placeholders={placeholders} />
        ))}
      </ItemBox>
    ))}
    <OwnError field={field} />
    <AddButton onClick={() => append<FilterTemplate>(field, { field: '', equals: '' })}>
      {phrases.nodeFields.filters}
    </AddButton>
  </Stack>
);
