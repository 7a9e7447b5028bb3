import type { Press } from './reply';

const CHOICE = /^wakil:choice:([\w-]{1,16})$/;
const CARD = /^wakil:(yes|no|cancel):([!-~]{1,180})$/;

/** A button's data. The prefix tells it from that of the company's own buttons. */
export const writePress = (press: Press): string =>
  press.kind === 'choice' ? `wakil:choice:${press.key}` : `wakil:${press.answer}:${press.waitId}`;

export function readPress(data = ''): Press | undefined {
  const [, key] = CHOICE.exec(data) ?? [];
  if (key) return { kind: 'choice', key };
  const [, answer, waitId] = CARD.exec(data) ?? [];
  return waitId ? { kind: 'card', waitId, answer: answer as 'yes' | 'no' | 'cancel' } : undefined;
}
