// How a card is answered, whichever transport carries the answer.
import type { Card, LinkForm, Resume } from '@wakil/contracts';

export const resumeFor = ({ interruptId = '' }: Card, approved: boolean): Resume =>
  approved
    ? { interruptId, status: 'resolved', payload: { approved } }
    : { interruptId, status: 'cancelled' };

/** Which of the session's forms a card shows. */
export const formOf = ({ waitingFor }: Card, isSecondStep: boolean): LinkForm['form'] =>
  isSecondStep ? 'verify' : waitingFor === 'login' ? 'login' : 'context';
