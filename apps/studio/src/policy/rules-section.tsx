import { Group } from '@mantine/core';
import type { Rule } from '@wakil/contracts';
import { AddButton } from '../controls/buttons';
import { Section } from '../controls/page';
import { append, itemsOf } from '../forms/field';
import { TextField } from '../forms/inputs';
import { OwnError } from '../forms/own-error';
import { TemplateField } from '../forms/template-field';
import { phrases } from '../language/language';
import { ConditionField } from './condition-field';
import { ItemBox } from './item-box';
import { type PolicyProps, usePolicy } from './use-policy';
import { shownOf } from './variables';

export function RulesSection({ action }: PolicyProps) {
  const { variables } = usePolicy(action.value);
  const rules = action.at('rules');
  return (
    <Section title={phrases.policy.rules} about={phrases.policy.rulesHint}>
      {itemsOf(rules).map((rule, index) => (
        <ItemBox key={index} name={phrases.policy.rule(index + 1)} field={rule} onRemove={rule.remove}>
          <ConditionField
            required
            label={phrases.policy.onlyIf}
            variables={variables}
            field={rule.at('require')}
          />
          <Group gap="xs" align="start">
            <TemplateField
              required
              flex="4 1 240px"
              label={phrases.policy.otherwise}
              placeholders={shownOf(variables)}
              field={rule.at('otherwise')}
            />
            <TextField code flex="1 1 110px" label={phrases.general.id} field={rule.at('id')} />
          </Group>
        </ItemBox>
      ))}
      <OwnError field={rules} />
      <AddButton onClick={() => append<Rule>(rules, { require: '', otherwise: '' })}>
        {phrases.policy.addRule}
      </AddButton>
    </Section>
  );
}
