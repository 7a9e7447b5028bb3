import { Group, Stack, Text } from '@mantine/core';
import type { Comparison, Condition } from '@wakil/contracts';
import type { Json } from '@wakil/json';
import { AddButton } from '../controls/buttons';
import { append, type Field, itemsOf } from '../forms/field';
import { ChoiceField, JsonField, TextField } from '../forms/inputs';
import { Row } from '../forms/map-field';
import { OwnError } from '../forms/own-error';
import { phrases } from '../language/language';

type Test = keyof Comparison | 'missing';

const TESTS: Record<Test, string> = {
  equals: phrases.conditions.equals,
  differs: phrases.conditions.differsFrom,
  contains: phrases.conditions.contains,
  exists: phrases.conditions.exists,
  missing: phrases.conditions.isMissing,
  greaterThan: '>',
  atLeast: '≥',
  lessThan: '<',
  atMost: '≤',
};

const ORDERS: Test[] = ['greaterThan', 'atLeast', 'lessThan', 'atMost'];

/** A line for each test that the comparison has. */
export function ComparisonField({ field }: { field: Field<Comparison> }) {
  const keys = Object.keys(field.value).filter((key): key is keyof Comparison => key in TESTS);
  function change(key: keyof Comparison | undefined, test: Test = 'equals') {
    // A test of existence has no value, so the one before it waits for the next test that has.
    const typed = field.at('equals').setAside();
    if (key && key !== 'exists') typed.set('compared', field.value[key]);
    const value = typed.has('compared') ? typed.get('compared') : '';
    const added = test === 'exists' || test === 'missing' ? { exists: test === 'exists' } : { [test]: value };
    field.set({
      ...Object.fromEntries(Object.entries(field.value).filter(([name]) => name !== key)),
      ...added,
    });
  }
  return (
    <Stack gap="xs" flex={3} className="comparison">
      {(keys.length ? keys : [undefined]).map((key, index) => (
        <Group key={index} gap="xs" wrap="nowrap" align="start">
          <ChoiceField
            required
            w={126}
            aria-label={phrases.conditions.comparison}
            options={TESTS}
            field={{
              value: key === 'exists' && !field.value.exists ? 'missing' : key,
              set: (test?: Test) => change(key, test),
            }}
          />
          {key && key !== 'exists' && (
            <JsonField
              required
              flex={1}
              isNumber={ORDERS.includes(key)}
              aria-label={phrases.conditions.comparedWith}
              field={field.at(key) as Field<Json>}
            />
          )}
        </Group>
      ))}
    </Stack>
  );
}

const STATUS = phrases.conditions.statusIs;

export const ConditionList = ({ field }: { field: Field<Condition[] | undefined> }) => (
  <Stack gap="xs">
    {itemsOf(field).map((condition, index) => (
      <div key={index}>
        <Row onRemove={condition.remove}>
          {condition.value.status !== undefined && (
            <>
              <Text flex={2} lh="36px">
                {STATUS}
              </Text>
              <JsonField
                required
                flex={3}
                aria-label={STATUS}
                placeholder="200, 2xx, [200, 404]"
                field={condition.at('status') as Field<Json>}
              />
            </>
          )}
          {(condition.value.path !== undefined || condition.value.status === undefined) && (
            <>
              <TextField
                required
                code
                flex={2}
                aria-label={phrases.general.path}
                placeholder="$.status"
                field={condition.at('path')}
              />
              <ComparisonField field={condition} />
            </>
          )}
        </Row>
        <OwnError field={condition} />
      </div>
    ))}
    <OwnError field={field} />
    <Group gap="xs">
      <AddButton onClick={() => append<Condition>(field, { status: 200 })}>
        {phrases.conditions.checkStatus}
      </AddButton>
      <AddButton onClick={() => append<Condition>(field, { path: '', equals: '' })}>
        {phrases.conditions.checkValue}
      </AddButton>
    </Group>
  </Stack>
);
