import { Autocomplete, TagsInput } from '@mantine/core';
import { ChoiceField, NumberField } from '../forms/inputs';
import { readNumber, showNumber } from '../forms/read-number';
import { phrases } from '../language/language';
import { type Clause, takesDays, takesList, type Value } from './clause';
import { VariableField } from './variable-field';
import type { Variable } from './variables';

const FLAGS = { true: phrases.clauses.yes, false: phrases.clauses.no };

interface Props {
  clause: Clause;
  variables: Variable[];
  onChange: (values: Value[]) => void;
}

function numberOrText(typed: string): Value {
  const number = readNumber(typed, true);
  return typeof number === 'number' ? number : typed;
}

/** What a clause's field is compared with. */
export function OperandField({ clause: { field, test, kind, values }, variables, onChange }: Props) {
  const [first] = values;
  const input = { 'aria-label': phrases.conditions.comparedWith, flex: '2 1 130px' };
  const set = (value?: Value) => onChange(value === undefined || value === '' ? [] : [value]);
  const known = variables.find(({ path }) => path === field)?.examples ?? [];
  const examples = [...new Set(known.filter((example) => typeof example === 'string'))];
  if (takesDays(test))
    return (
      <NumberField
        {...input}
        aria-label={phrases.clauses.days}
        placeholder={phrases.clauses.days}
        field={{ value: first as number, set }}
      />
    );
  if (kind === 'field')
    return <VariableField {...input} variables={variables} field={{ value: first as string, set }} />;
  if (takesList(test))
    return (
      <TagsInput
        {...input}
        data={examples}
        splitChars={['\n']}
        isDuplicate={(value, others) => others.includes(value)}
        placeholder={values.length ? undefined : phrases.args.optionsHint}
        error={
          kind === 'number' && values.some((value) => typeof value !== 'number') && phrases.forms.notANumber
        }
        value={values.map((value) => (typeof value === 'number' ? showNumber(value) : String(value)))}
        onChange={(texts) => onChange(kind === 'number' ? texts.map(numberOrText) : texts)}
      />
    );
  if (kind === 'number') return <NumberField {...input} fractions field={{ value: first as number, set }} />;
  if (kind === 'flag')
    return (
      <ChoiceField
        {...input}
        required
        options={FLAGS}
        field={{ value: first?.toString(), set: (flag) => set(flag === 'true') }}
      />
    );
  return (
    <Autocomplete
      {...input}
      data={examples}
      value={String(first ?? '')}
      onChange={(text) => onChange([text])}
    />
  );
}
