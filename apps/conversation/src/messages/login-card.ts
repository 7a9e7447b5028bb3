import type { Card, Language, VisitorView } from '@wakil/contracts';
import { noticeIn } from './notices';

export const OFFERED_LOGIN = 'login';

/** A login that is offered, though no run or node waits for it. */
export const loginCard = ({ loginForm: form }: VisitorView, language: Language | undefined): Card => ({
  name: noticeIn(language, 'logIn'),
  status: 'waiting',
  waitingFor: 'login',
  interruptId: OFFERED_LOGIN,
  lines: [],
  isWrite: false,
  form,
});
