import type { Card } from '@wakil/contracts';
import type { WidgetPhrases } from '@wakil/phrases/browser';
import type { IconName } from './icon';

export interface Status {
  word: keyof WidgetPhrases;
  tone: 'good' | 'bad' | 'unsure' | 'quiet';
  icon: IconName;
}

/** How a card that asks nothing of the visitor reads. An unknown outcome comes before all else. */
export function statusOf({ status, outcomeUnknown, errorCode, runId }: Card): Status {
  if (outcomeUnknown) return { word: 'unknown', tone: 'unsure', icon: 'alert' };
  if (status === 'completed') return { word: runId ? 'completed' : 'loggedIn', tone: 'good', icon: 'check' };
  if (errorCode === 'expired') return { word: 'expired', tone: 'quiet', icon: 'cross' };
  if (status === 'cancelled') return { word: status, tone: 'quiet', icon: 'cross' };
  if (status === 'error' || status === 'timeout') return { word: status, tone: 'bad', icon: 'alert' };
  return { word: 'working', tone: 'quiet', icon: 'clock' };
}
