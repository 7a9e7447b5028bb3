import { Group } from '@mantine/core';
import { ChoiceField } from '../forms/inputs';
import { phrases } from '../language/language';
import { type Clause, type Kind, ORDERINGS, takesDays, takesList, type Test } from './clause';
import { OperandField } from './operand-field';
import { VariableField } from './variable-field';
import type { Variable } from './variables';

const TESTS: Record<Test, string> = {
  '==': phrases.conditions.equals,
  '!=': phrases.conditions.differsFrom,
  '<': phrases.clauses.lessThan,
  '<=': phrases.clauses.atMost,
  '>': phrases.clauses.moreThan,
  '>=': phrases.clauses.atLeast,
  in: phrases.clauses.oneOf,
  notIn: phrases.clauses.noneOf,
  within: phrases.clauses.withinDays,
  ahead: phrases.clauses.daysAhead,
  exists: phrases.conditions.exists,
};
const LIST_KINDS = {
  text: phrases.general.text,
  number: phrases.args.number,
  field: phrases.clauses.otherField,
};
const KINDS: Record<Kind, string> = { ...LIST_KINDS, flag: phrases.args.yesOrNo };

/** Values are kept wherever they still make sense. */
function withTest(clause: Clause, test: Test, fieldKind: Kind = 'text'): Clause {
  const isOrdering = ORDERINGS.some((ordering) => ordering === test);
  let kind = takesDays(clause.test) ? fieldKind : clause.kind;
  if (takesDays(test) || (isOrdering && kind !== 'field')) kind = 'number';
  if (takesList(test) && kind === 'flag') kind = 'text';
  const keepsValues = kind === clause.kind && takesDays(test) === takesDays(clause.test);
  return {
    ...clause,
    test,
    kind,
    values: keepsValues ? clause.values.slice(0, takesList(test) ? undefined : 1) : [],
  };
}

interface Props {
  clause: Clause;
  variables: Variable[];
  example?: string;
  onChange: (clause: Clause) => void;
}

export function ClauseMenus({ clause, variables, example, onChange }: Props) {
  const { field, test, kind, values } = clause;
  const kindOf = (path: string) => variables.find((variable) => variable.path === path)?.kind;
  function setField(path = '') {
    const isOpen = !values.length && !takesDays(test);
    onChange(
      isOpen
        ? withTest({ ...clause, field: path, kind: kindOf(path) ?? kind }, test)
        : { ...clause, field: path },
    );
  }
  return (
    <Group gap="xs" align="start">
      <VariableField
        flex="3 1 170px"
        aria-label={phrases.clauses.field}
        placeholder={example ?? phrases.clauses.field}
        variables={variables}
        field={{ value: field, set: setField }}
      />
      <ChoiceField
        required
        flex="2 1 170px"
        aria-label={phrases.conditions.comparison}
        options={TESTS}
        field={{
          value: test,
          set: (chosen: Test = test) => onChange(withTest(clause, chosen, kindOf(field))),
        }}
      />
      {test !== 'exists' && (
        <Group gap="xs" align="start" wrap="nowrap" flex="4 1 270px">
          {!takesDays(test) && (
            <ChoiceField
              required
              w={130}
              aria-label={phrases.clauses.kind}
              options={takesList(test) ? LIST_KINDS : KINDS}
              field={{
                value: kind,
                set: (chosen: Kind = kind) => onChange({ ...clause, kind: chosen, values: [] }),
              }}
            />
          )}
          <OperandField
            clause={clause}
            variables={variables}
            onChange={(typed) => onChange({ ...clause, values: typed })}
          />
        </Group>
      )}
    </Group>
  );
}
