// What a fresh evaluation of its action's policy means for a run.
import { asksFirst, type Checks } from '@wakil/contracts';
import { type JsonObject, stringifyJson } from '@wakil/json';
import { type Judgement, plainQuote, type Policy, type Refusal } from '@wakil/rules';
import { hashToken } from '@wakil/sealing';
import type { Remarks } from './confirmation';
import { ended, type RunRecord } from './run-record';
import { settlingFor } from './settling';

export interface Evaluation {
  judgement: Judgement;
  /** Without the decision. */
  checks: Checks;
  /** The lookups' results, by name. */
  results?: JsonObject;
}

export function refusedRun(
  run: RunRecord,
  { message, decision, isUnchecked }: Refusal,
  checks = run.findings?.checks,
): RunRecord {
  const findings = { ...run.findings, checks: checks && { ...checks, decision } };
  // A chat offers a new login for a 401.
  const isLoggedOut = Object.values(checks?.lookups ?? {}).some(({ httpStatus }) => httpStatus === 401);
  return ended(
    { ...run, data: { ...run.data, unchecked: isUnchecked ? true : undefined }, findings },
    {
      status: 'error',
      error: { code: 'rule_refused', message },
      refusedBy: decision.by,
      httpStatus: isLoggedOut ? 401 : undefined,
    },
  );
}

/** The card of a run whose action has been given a policy since. */
const shownWithoutPolicy = ({ personal: { confirmation, args } }: RunRecord, policy: Policy) =>
  confirmation && plainQuote(confirmation.title, policy.args, args);

/** A run with no card would only repeat its arguments in a quote, which is sealed, stored and logged. */
export const hasCard = ({ personal }: RunRecord, { action, approval }: Policy): boolean =>
  asksFirst(action) || !!(action.confirm ?? approval ?? personal.quote ?? personal.confirmation);

/** A yes is for the card that was shown, and an approval also for the values that called for it. */
export function underPolicy(
  run: RunRecord,
  policy: Policy,
  { judgement, checks, results }: Evaluation,
): { refused: RunRecord } | { ready: RunRecord; remarks: Remarks } {
  if ('refusal' in judgement) return { refused: refusedRun(run, judgement.refusal, checks) };
  const { data, personal, internal } = run;
  const { quote, shares, approval } = judgement;
  const shown = personal.quote ?? shownWithoutPolicy(run, policy);
  const findings = {
    note: run.findings?.note,
    checks: approval ? { ...checks, decision: approval.decision } : checks,
    shares: internal.preview ? undefined : shares,
  };
  const settling = settlingFor(policy, results);
  if (!hasCard(run, policy) && !settling && !internal.settling)
    return { ready: { ...run, findings }, remarks: {} };

  const isSameCard = !shown || stringifyJson(shown) === stringifyJson(quote);
  const forApproval = approval && hashToken(approval.values);
  const approvedBy =
    isSameCard && (!approval || forApproval === internal.forApproval) ? data.approvedBy : undefined;
  return {
    ready: {
      ...run,
      data: { ...data, confirmedBy: isSameCard ? data.confirmedBy : undefined, approvedBy },
      personal: hasCard(run, policy) ? { ...personal, quote } : personal,
      internal: { ...internal, forApproval, settling },
      findings,
    },
    remarks: { hasChanged: !isSameCard && !!data.confirmedBy, needsApproval: !!approval && !approvedBy },
  };
}
