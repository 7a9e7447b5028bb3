import { DEFAULT_APPROVAL_FOR } from '@wakil/contracts';
import { TextField } from '../forms/inputs';
import { SwitchedSection } from '../forms/switched-section';
import { phrases } from '../language/language';
import { ConditionField } from './condition-field';
import { type PolicyProps, usePolicy } from './use-policy';

export function ApprovalSection({ action }: PolicyProps) {
  const { variables } = usePolicy(action.value);
  const approval = action.at('approval');
  return (
    <SwitchedSection
      title={phrases.policy.approval}
      about={phrases.policy.approvalHint}
      switchLabel={phrases.policy.askOperator}
      field={approval}
      blank={{}}
    >
      <ConditionField
        label={phrases.policy.onlyWhen}
        description={phrases.policy.onlyWhenHint}
        variables={variables}
        field={approval.at('when')}
      />
      <TextField
        w={220}
        label={phrases.policy.waitsFor}
        placeholder={DEFAULT_APPROVAL_FOR}
        description={phrases.policy.durationHint}
        field={approval.at('for')}
      />
    </SwitchedSection>
  );
}
