export const AGENT = 'bank';
export const SOURCE = 'fees';
/** Of a private read and a write. The ledger's hang outlasts it. */
export const TIMEOUT_MS = 2000;

const arg = (name: string, type = 'string') => ({ name, type, required: true });
const tokens = { token: '$.access', refresh_token: '$.refresh', expired_at: '$.expires_in' };
const headers = { Authorization: 'Bearer <token>' };

export function agentAt(origin: string) {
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
          args: [arg('user'), arg('seconds', 'number')],
          saveToContext: { user_id: '$.user', ...tokens },
        },
      ),
      action(
        'refresh',
        { method: 'POST', body: '{"refresh":"<refresh_token>"}', timeoutMs: 5000 },
        { saveToContext: tokens },
      ),
      action('rates', open('rates'), { private: false }),
      action('balance', {}),
      action('transfer', { method: 'POST' }, { args: [arg('ref'), arg('amount', 'number')] }),
    ],
    flow: { start: 'ask', nodes: [{ id: 'ask', type: 'question', text: 'How can I help?', next: 'ask' }] },
  };
}

export const sourceAt = (origin: string) => ({
  name: 'Fees',
  request: { url: `${origin}/fees` },
  records: { path: '$.fees', id: '$.id', title: '$.name', text: '$.text' },
  pagination: { type: 'page', param: 'page' },
});
