import { callOf } from '@wakil/agent-calls/call-of';
import { newRun } from '../runs/new-run';

export const LIMITS = { waitMs: 600_000, actionTimeoutMs: 5000 };
export const VISITOR = { kind: 'visitor', id: 'session', agentId: 'bank', agentSince: 1 };

const http = (id, method, path, more = {}) => ({
  id,
  type: 'http',
  name: id,
  request: { method, url: `https://bank.example${path}` },
  ...more,
});

const agent = {
  name: 'Bank',
  context: { mode: 'expiring', loginAction: 'log_in', askable: [{ name: 'branch', type: 'string' }] },
  actions: [
    http('log_in', 'POST', '/login', { saveToContext: { user: '$.id', accounts: '$.accounts' } }),
    http('rates', 'GET', '/rates'),
    http('apply', 'POST', '/apply'),
    http('subscribe', 'POST', '/subscribe', { confirm: { enabled: false } }),
    http('balance', 'GET', '/users/<user>', { private: true }),
    http('hours', 'GET', '/branches/<branch>', { private: true }),
    http('transfer', 'POST', '/accounts/<from>', {
      private: true,
      args: [{ name: 'from', type: 'string', required: true, inContext: 'accounts' }],
    }),
    { id: 'open_form', type: 'page', name: 'Open', function: 'open', timeoutMs: 3000 },
  ],
};

export function targetOf(actionId) {
  const action = agent.actions.find(({ id }) => id === actionId);
  return { agent, action, call: callOf(agent, action) };
}

/** A run that is not on record yet. */
export function runOf(actionId, args = actionId === 'transfer' ? { from: 'A1' } : {}) {
  const ids = { id: 'run', agentId: 'bank', agentVersion: 1, actionId, sessionId: 'session', stay: '' };
  return newRun(ids, targetOf(actionId), args, VISITOR, undefined);
}

export const loggedOut = { agentId: 'bank', stay: '' };

export const loggedIn = (login = {}) => ({
  ...loggedOut,
  login: {
    id: 'first',
    context: { user: 7, accounts: ['A1'] },
    typed: {},
    refreshes: 0,
    isStale: false,
    ...login,
  },
});

export const situationOf = (run, visitor, more = {}) => ({
  target: targetOf(run.data.actionId),
  visitor,
  isWithdrawn: false,
  loginForm: () => [],
  limits: LIMITS,
  ...more,
});

export const withYes = (run) => ({ ...run, data: { ...run.data, confirmedBy: 'visitor:session' } });
export const overdue = (run) => ({ ...run, dueAt: new Date(Date.now() - 1) });
