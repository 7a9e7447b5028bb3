// The job that every server does: an authenticated POST with an order's id, a GET with a secret header, and a record.

/** The servers' key, and the API's. Everything here is on loopback, and is thrown away. */
export const KEY = 'bench-key-of-no-value';

export const orderOf = (id: string) => ({
  id,
  status: 'shipped',
  customer: { name: 'Sample Customer', city: 'Bandung' },
  lines: Array.from({ length: 9 }, (_, line) => ({
    sku: `SKU-${1000 + line}`,
    name: `Hand-woven cotton cloth, pattern number ${line}`,
    quantity: line + 1,
    price: 125_000.5,
  })),
});

export const agentFor = (upstream: string) => {
  const headers = { 'X-API-Key': '{{secrets.KEY}}' };
  const get = (id: string, path: string, more: object = {}) => ({
    id,
    type: 'http',
    name: id,
    request: { url: upstream + path, headers, ...more },
  });
  return {
    name: 'Bench',
    allowedHosts: ['127.0.0.1'],
    context: { loginAction: 'log_in' },
    model: { url: `${upstream}/v1`, name: 'instant' },
    actions: [
      get('get_order', '/orders/<id>'),
      get('slow_order', '/slow/<id>'),
      get('held_order', '/held/<id>', { timeoutMs: 60_000 }),
      {
        ...get('my_order', '/orders/<id>', { headers: { ...headers, Authorization: 'Bearer <token>' } }),
        private: true,
        args: [{ name: 'id', type: 'string', required: true }],
      },
      { ...get('log_in', '/login', { method: 'POST' }), saveToContext: { token: '$.token' } },
    ],
  };
};
