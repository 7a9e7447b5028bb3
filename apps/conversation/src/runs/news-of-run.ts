// What a visitor is told when a run moves on that the conversation had gone on from.
import type { Card, ChatRun, Language } from '@wakil/contracts';
import { type Notice, noticeIn } from '../messages/notices';

const MAX_DETAILS = 60;

export const needsVisitor = ({ waitingFor }: Pick<Card, 'waitingFor'>): boolean =>
  waitingFor !== undefined && waitingFor !== 'approval' && waitingFor !== 'result';

function noticeFor(run: ChatRun, before: Card): Notice | undefined {
  const { status, waitingFor, outcomeUnknown, accepted, error } = run;
  if (needsVisitor(run)) return needsVisitor(before) ? undefined : 'needsVisitor';
  if (waitingFor === before.waitingFor && status === 'waiting') return undefined;
  if (waitingFor) return waitingFor === 'approval' ? 'awaitsApproval' : 'awaitsResult';
  if (outcomeUnknown) return 'stillUnknown';
  if (status === 'completed') return accepted ? 'acceptedLater' : 'wentThrough';
  if (error?.code === 'approval_rejected') return 'notApproved';
  if (status === 'timeout') return 'waitedTooLong';
  // The visitor has withdrawn it, and sees that on its card.
  return status === 'cancelled' ? undefined : 'notCarriedOut';
}

/** With its card's values, which tell it from another run of the same action. */
export function nameOf({ name, lines }: Card): string {
  const details = lines.map(({ value }) => value).join(', ');
  return details && details.length <= MAX_DETAILS ? `${name} (${details})` : name;
}

export function newsOf(run: ChatRun, before: Card, language: Language | undefined): string | undefined {
  const notice = noticeFor(run, before);
  const reason = run.refusedBy && run.error?.message;
  return notice && [noticeIn(language, notice, nameOf(before)), reason].filter(Boolean).join(' ');
}
