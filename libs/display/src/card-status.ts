import type { Card } from '@wakil/contracts';
import type { Catalogue } from '@wakil/phrases';

export interface Status {
  word: keyof Catalogue['widget'];
  tone: 'good' | 'bad' | 'unsure' | 'quiet';
  icon: 'clock' | 'alert' | 'check' | 'cross';
}

/** How a card that asks nothing of the visitor reads. An unknown outcome comes before all but a wait. */
export function statusOf({ status, waitingFor, accepted, outcomeUnknown, errorCode, runId }: Card): Status {
  if (waitingFor === 'approval' || waitingFor === 'result')
    return { word: waitingFor, tone: 'unsure', icon: 'clock' };
  if (outcomeUnknown) return { word: 'unknown', tone: 'unsure', icon: 'alert' };
  if (accepted) return { word: 'accepted', tone: 'unsure', icon: 'clock' };
  if (status === 'completed') return { word: runId ? 'completed' : 'loggedIn', tone: 'good', icon: 'check' };
  if (errorCode === 'rule_refused' || errorCode === 'approval_rejected')
    return { word: 'declined', tone: 'quiet', icon: 'cross' };
  if (errorCode === 'expired' || errorCode === 'approval_expired')
    return { word: 'expired', tone: 'quiet', icon: 'cross' };
  if (status === 'cancelled') return { word: status, tone: 'quiet', icon: 'cross' };
  if (status === 'error' || status === 'timeout') return { word: status, tone: 'bad', icon: 'alert' };
  return { word: 'working', tone: 'quiet', icon: 'clock' };
}
