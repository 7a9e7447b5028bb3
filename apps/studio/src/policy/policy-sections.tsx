import { type Action, type HttpAction, sendsWrite, sessionActionIds } from '@wakil/contracts';
import { hasPolicy } from '@wakil/rules';
import { useDraft } from '../draft/use-draft';
import type { Field } from '../forms/field';
import { ApprovalSection } from './approval-section';
import { ConfirmationSection } from './confirmation-section';
import { LimitsSection } from './limits-section';
import { LookupsSection } from './lookups-section';
import { ReplaySection } from './replay-section';
import { RulesSection } from './rules-section';
import { SettleSection } from './settle-section';
import { TrialSection } from './trial-section';

/** In the order in which a run meets them. A setting that the action may not have stays in sight until it is removed. */
export function PolicySections({ action }: { action: Field<Action> }) {
  const draft = useDraft();
  const { value } = action;
  const isOfSession = sessionActionIds(draft.agent.value).includes(value.id);
  if (value.type === 'knowledge' || (isOfSession && !hasPolicy(value)))
    return <ConfirmationSection action={action} />;
  const guarded = action as Field<HttpAction>;
  return (
    <>
      <LookupsSection action={guarded} />
      <RulesSection action={guarded} />
      <LimitsSection action={guarded} />
      <ConfirmationSection action={action} />
      {value.type === 'http' && <ApprovalSection action={guarded} />}
      {(sendsWrite(value) || value.settle) && <SettleSection action={guarded} />}
      {hasPolicy(value) && <TrialSection action={guarded} />}
      {value.rules && draft.stored.publishedVersion && <ReplaySection draft={draft} action={value} />}
    </>
  );
}
