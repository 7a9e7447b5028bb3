import type { Card, LoginNode } from '@wakil/contracts';
import { randomUUID } from 'node:crypto';
import { noticeIn } from '../turns/notices';
import { type Exit, sayTemplate, type Turn } from '../turns/turn';

const cardFor = ({ agent }: Turn, status: Card['status']): Card => ({
  name: noticeIn(agent.language, 'logIn'),
  status,
  lines: [],
  isWrite: false,
});

/** The form goes straight to the session service. The flow only sees that the visitor is logged in. */
export function enterLogin({ text }: LoginNode, turn: Turn): Exit {
  const { loggedIn, loginForm: form } = turn.visitor;
  if (loggedIn) return { branch: 'next' };
  sayTemplate(turn, text);
  turn.voice.showCard({ ...cardFor(turn, 'waiting'), waitingFor: 'login', interruptId: randomUUID(), form });
  return 'wait';
}

export function resumeLogin({ onCancel }: LoginNode, turn: Turn): Exit {
  const { visitor, resume, unread, voice } = turn;
  if (!visitor.loggedIn && resume?.status !== 'cancelled' && unread === undefined) return 'wait';
  voice.showCard(cardFor(turn, visitor.loggedIn ? 'completed' : 'cancelled'));
  if (visitor.loggedIn) return { branch: 'next' };
  return onCancel ? { branch: 'onCancel' } : 'back';
}
