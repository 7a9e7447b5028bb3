// What came of an operator's answer. Only the first decision counts, and the reply is the run as it then is.
import type { Schemas } from '@wakil/client';
import { phrases } from '../language/language';
import { wordFault } from '../language/wording';
import type { Answer } from './answers';

export interface Aftermath {
  /** It went as the operator meant. */
  isAsMeant: boolean;
  text: string;
  /** The rule's or the API's own words. */
  detail?: string;
}

type Run = Schemas['Run'];

/** For a run that has not been sent. */
function whyUnsent({ status, waitingFor, error }: Run): string | undefined {
  if (error?.code === 'approval_rejected') return phrases.aftermath.alreadyRejected;
  if (error?.code === 'approval_expired') return phrases.aftermath.expired;
  if (error?.code === 'rule_refused') return phrases.aftermath.refused;
  if (error?.code === 'action_stopped') return phrases.aftermath.stopped;
  if (status === 'cancelled') return phrases.aftermath.withdrawn;
  if (waitingFor === 'approval') return phrases.aftermath.valuesChanged;
  if (waitingFor === 'confirmation') return phrases.aftermath.cardChanged;
  return waitingFor === 'login' || waitingFor === 'context' ? phrases.aftermath.needsLogin : undefined;
}

function howItWent({ status, waitingFor, accepted, outcomeUnknown }: Run): string {
  if (waitingFor || accepted || outcomeUnknown) return phrases.aftermath.stillOpen;
  return status === 'completed' ? phrases.aftermath.done : phrases.aftermath.failed;
}

/** `wasOpen` says that the run still waited, as it was shown, just before the answer left. */
export function aftermathOf(answer: Answer, run: Run, wasOpen: boolean): Aftermath {
  if (answer === 'completed' || answer === 'error')
    return {
      isAsMeant: wasOpen,
      text: wasOpen ? phrases.aftermath.recorded : phrases.aftermath.alreadyRecorded,
    };
  const [code, message] = [run.error?.code, run.error && wordFault(run.error)];
  if (answer === 'reject' && wasOpen && code === 'approval_rejected')
    return { isAsMeant: true, text: phrases.aftermath.rejected };
  const unsent = whyUnsent(run);
  if (unsent)
    return { isAsMeant: false, text: unsent, detail: code === 'rule_refused' ? message : undefined };
  const isOwn = answer === 'approve' && wasOpen;
  return {
    isAsMeant: isOwn && !run.error,
    text: `${isOwn ? phrases.aftermath.approved : phrases.aftermath.alreadyApproved} ${howItWent(run)}`,
    detail: message,
  };
}
