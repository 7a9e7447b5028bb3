import type { Transfer } from './evidence';

export const AGENT = 'bank';
/** The agent on LINE and WhatsApp. */
export const TELLER = 'teller';
export const GIFT_AMOUNT = 5;
export const SOURCE = 'fees';
/** Of a private read and a write. The ledger's hang outlasts it. */
export const TIMEOUT_MS = 2000;

export const WRITES = ['transfer', 'payout'];
/** An account's limits, which outlast a trial, and the amount above which an operator must approve. */
export const PAYOUTS = { count: 3, sum: 900, approvalAbove: 200 };

export const needsApproval = ({ action, amount }: Transfer): boolean =>
  action === 'payout' && amount > PAYOUTS.approvalAbove;

const arg = (name: string, type = 'string') => ({ name, type, required: true });
const tokens = { token: '$.access', refresh_token: '$.refresh', expired_at: '$.expires_in' };
const headers = { Authorization: 'Bearer <token>' };

const write = {
  args: [arg('ref'), arg('amount', 'number')],
  settle: {
    action: 'status',
    args: { key: '{{run.id}}' },
    every: '1s',
    completed: "result.state == 'booked'",
    failed: "httpStatus == 404 || result.state == 'declined'",
  },
};

/** Public, so that a write is settled even if a kill has logged its visitor out. */
const statusAt = (origin: string) => ({
  id: 'status',
  name: 'status',
  type: 'http',
  args: [arg('key')],
  request: { url: `${origin}/status/<key>`, timeoutMs: TIMEOUT_MS },
});

const payoutPolicy = (waitMs: number) => ({
  lookups: { account: { action: 'balance' } },
  rules: [{ require: 'account.balance > 0', otherwise: 'The account is empty.' }],
  limits: [
    { id: 'count', per: '1d', count: PAYOUTS.count },
    { id: 'sum', per: '1d', sum: 'args.amount', atMost: PAYOUTS.sum },
  ],
  approval: { when: `args.amount > ${PAYOUTS.approvalAbove}`, for: `${waitMs / 1000}s` },
});

/** `waitMs` is how long a payout waits for its approval. */
export function agentAt(origin: string, waitMs: number) {
  const action = (id: string, request: object, more: object = {}) => ({
    id,
    name: id,
    type: 'http',
    private: true,
    direct: true,
    request: { url: `${origin}/${id}/<user_id>`, headers, timeoutMs: TIMEOUT_MS, ...request },
    ...more,
  });
  const open = (id: string) => ({ url: `${origin}/${id}`, headers: {}, timeoutMs: 30_000 });
  return {
    name: 'Bank',
    allowedHosts: ['127.0.0.1'],
    context: { mode: 'expiring', loginAction: 'login', refreshAction: 'refresh' },
    actions: [
      action(
        'login',
        { ...open('login'), method: 'POST' },
        {
          private: false,
          args: [arg('user'), arg('device'), arg('seconds', 'number')],
          saveToContext: { user_id: '$.device', ...tokens },
        },
      ),
      action(
        'refresh',
        { method: 'POST', body: '{"refresh":"<refresh_token>"}', timeoutMs: 5000 },
        { saveToContext: tokens },
      ),
      action('rates', open('rates'), { private: false }),
      action('balance', {}),
      statusAt(origin),
      action('transfer', { method: 'POST' }, write),
      action('payout', { method: 'POST' }, { ...write, ...payoutPolicy(waitMs) }),
    ],
    flow: { start: 'ask', nodes: [{ id: 'ask', type: 'question', text: 'How can I help?', next: 'ask' }] },
  };
}

/** It repeats each message. One that begins with "gift" is also the reference of a write. */
export function tellerAt(origin: string) {
  const request = { method: 'POST', url: `${origin}/gift`, timeoutMs: TIMEOUT_MS };
  const otherEnds = { onError: 'ask', onCancel: 'ask', onPending: 'ask', onUnknown: 'ask' };
  const args = { ref: '{{ask.text}}', amount: GIFT_AMOUNT };
  return {
    name: 'Teller',
    allowedHosts: ['127.0.0.1'],
    actions: [{ id: 'transfer', name: 'Gift', type: 'http', request, ...write }, statusAt(origin)],
    flow: {
      start: 'ask',
      nodes: [
        { id: 'ask', type: 'question', choices: [{ label: 'Help', next: 'heard' }], onOther: 'heard' },
        { id: 'heard', type: 'message', text: 'Heard {{ask.text}}.', next: 'kind' },
        {
          id: 'kind',
          type: 'condition',
          when: "ask.text.startsWith('gift')",
          next: 'give',
          otherwise: 'ask',
        },
        { id: 'give', type: 'action', action: 'transfer', args, next: 'gave', ...otherEnds },
        { id: 'gave', type: 'message', text: 'Gave {{ask.text}}.', next: 'ask' },
      ],
    },
  };
}

export const sourceAt = (origin: string) => ({
  name: 'Fees',
  request: { url: `${origin}/fees` },
  records: { path: '$.fees', id: '$.id', title: '$.name', text: '$.text' },
  pagination: { type: 'page', param: 'page' },
});
