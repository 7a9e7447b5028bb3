import { DEFAULT_SETTLE } from '@wakil/contracts';
import { TextField } from '../forms/inputs';
import { SwitchedSection } from '../forms/switched-section';
import { phrases } from '../language/language';
import { ConditionField } from './condition-field';
import { ReadFields } from './read-fields';
import { type PolicyProps, usePolicy } from './use-policy';
import { passedOf, type Variable } from './variables';

const RUN_ID: Variable = { path: 'run.id', group: phrases.general.runs, kind: 'text' };
const HTTP_STATUS: Variable = { path: 'httpStatus', group: phrases.actions.reply, kind: 'number' };

export function SettleSection({ action }: PolicyProps) {
  const { agent, variables } = usePolicy(action.value);
  const settle = action.at('settle');
  const { action: statusAction, completed, failed, every } = settle.value ?? {};
  const condition = { variables: [HTTP_STATUS, ...variables], example: 'result.state' };
  const asks = statusAction ?? completed ?? failed ?? every;
  return (
    <SwitchedSection
      title={phrases.policy.settling}
      about={phrases.policy.settlingHint}
      switchLabel={phrases.policy.findOut}
      field={settle}
      blank={{}}
    >
      <ConditionField
        {...condition}
        label={phrases.policy.pendingWhen}
        description={phrases.policy.pendingHint}
        field={settle.at('pending')}
      />
      <ReadFields
        label={phrases.policy.statusAction}
        placeholder={phrases.policy.callsBack}
        agent={agent}
        ownerId={action.value.id}
        read={settle}
        variables={passedOf([RUN_ID, ...variables])}
      />
      {asks !== undefined && (
        <>
          <ConditionField
            {...condition}
            label={phrases.policy.completedWhen}
            description={phrases.policy.statusHint}
            field={settle.at('completed')}
          />
          <ConditionField {...condition} label={phrases.policy.failedWhen} field={settle.at('failed')} />
        </>
      )}
      <div className="pair">
        {asks !== undefined && (
          <TextField
            label={phrases.policy.askEvery}
            placeholder={DEFAULT_SETTLE.every}
            field={settle.at('every')}
          />
        )}
        <TextField
          label={phrases.policy.waitsFor}
          placeholder={DEFAULT_SETTLE.for}
          description={phrases.policy.durationHint}
          field={settle.at('for')}
        />
      </div>
    </SwitchedSection>
  );
}
