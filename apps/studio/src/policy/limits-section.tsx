import { Group } from '@mantine/core';
import type { Limit } from '@wakil/contracts';
import { AddButton } from '../controls/buttons';
import { Section } from '../controls/page';
import { append, type Field, itemsOf } from '../forms/field';
import { NumberField, TextField } from '../forms/inputs';
import { OwnError } from '../forms/own-error';
import { TemplateField } from '../forms/template-field';
import { phrases } from '../language/language';
import { ItemBox } from './item-box';
import { type PolicyProps, usePolicy } from './use-policy';
import { VariableField } from './variable-field';
import { shownOf, type Variable } from './variables';

function LimitFields({ limit, variables }: { limit: Field<Limit>; variables: Variable[] }) {
  const isSum = limit.value.sum !== undefined || limit.value.atMost !== undefined;
  const amounts = variables.filter(({ kind = 'number' }) => kind === 'number');
  return (
    <>
      <div className="pair">
        {(!isSum || limit.value.count !== undefined) && (
          <NumberField label={phrases.policy.mostRuns} field={limit.at('count')} />
        )}
        {isSum && (
          <>
            <VariableField
              required
              label={phrases.policy.sumOf}
              variables={amounts}
              field={limit.at('sum')}
            />
            <NumberField fractions label={phrases.policy.mostSum} field={limit.at('atMost')} />
          </>
        )}
        <TextField
          required
          label={phrases.policy.per}
          description={phrases.policy.durationHint}
          field={limit.at('per')}
        />
        <VariableField
          label={phrases.policy.countedBy}
          placeholder={phrases.conversations.account}
          variables={variables}
          field={limit.at('by')}
        />
      </div>
      <Group gap="xs" align="start">
        <TemplateField
          flex="4 1 240px"
          label={phrases.policy.otherwise}
          placeholders={shownOf(variables)}
          field={limit.at('otherwise')}
        />
        <TextField code flex="1 1 110px" label={phrases.general.id} field={limit.at('id')} />
      </Group>
    </>
  );
}

export function LimitsSection({ action }: PolicyProps) {
  const { variables } = usePolicy(action.value);
  const limits = action.at('limits');
  return (
    <Section title={phrases.policy.limits} about={phrases.policy.limitsHint}>
      {itemsOf(limits).map((limit, index) => (
        <ItemBox key={index} name={phrases.policy.limit(index + 1)} field={limit} onRemove={limit.remove}>
          <LimitFields limit={limit} variables={variables} />
        </ItemBox>
      ))}
      <OwnError field={limits} />
      <Group gap="xs">
        <AddButton onClick={() => append<Limit>(limits, { per: '1d', count: 3 })}>
          {phrases.policy.limitRuns}
        </AddButton>
        <AddButton onClick={() => append<Limit>(limits, { per: '1d', sum: '' })}>
          {phrases.policy.limitSum}
        </AddButton>
      </Group>
    </Section>
  );
}
