import { randomUUID } from 'node:crypto';
import { type Client, visitorOf } from '../clients/client';
import { useUpstream } from './upstream';

interface Account {
  access?: string;
  refresh?: string;
  refreshes: number;
  /** What the login says of the first token's expiry. */
  expiresIn?: unknown;
  /** Answers in place of the usual refresh, or holds it up. */
  onRefresh?: (response) => unknown;
  onStale?: (response) => unknown;
}

/** A bank with single-use refresh tokens, and an agent for it. Call it outside any test. */
export function useBank() {
  const api = useUpstream();
  const accounts = new Map<string, Account>();
  const issue = (account: Account) => ({
    access: (account.access = `marker-access-${randomUUID()}`),
    refresh: (account.refresh = `marker-refresh-${randomUUID()}`),
  });

  api.on('/login', ({ body }, response) => {
    const { user, pass } = JSON.parse(body);
    const account = accounts.get(user);
    if (!account || pass !== 'marker-password') return response.writeHead(401).end();
    return {
      id: user,
      name: `Name of ${user}`,
      accounts: [{ no: '001' }, { no: 2 }],
      expires_in: account.expiresIn,
      ...issue(account),
    };
  });
  api.on('/refresh', async ({ body }, response) => {
    const account = [...accounts.values()].find(({ refresh }) => refresh === JSON.parse(body).refresh);
    if (!account) return response.writeHead(401).end();
    account.refreshes++;
    return (await account.onRefresh?.(response)) ?? { expires_in: 900, ...issue(account) };
  });
  api.on('/logout/*', () => ({}));
  api.on('/users/*', ({ path, headers }, response) => {
    const account = accounts.get(path.split('/')[2])!;
    if (headers.authorization === `Bearer ${account.access}`) return { path };
    return account.onStale?.(response) ?? response.writeHead(401).end();
  });

  const headers = { Authorization: 'Bearer <token>' };
  const action = (id: string, method: string, path: string, more: any = {}) => ({
    id,
    type: 'http',
    name: id,
    private: true,
    ...more,
    request: { method, url: api.origin + path, headers, ...more.request },
  });
  const tokens = { token: '$.access', refresh_token: '$.refresh', expired_at: '$.expires_in' };

  return {
    api,
    action,
    agent: (context = {}, ...actions: object[]) => ({
      context: {
        mode: 'expiring',
        loginAction: 'log_in',
        refreshAction: 'refresh',
        logoutAction: 'log_out',
        ...context,
      },
      actions: [
        action('log_in', 'POST', '/login', {
          private: false,
          args: [
            { name: 'user', type: 'string', required: true },
            { name: 'pass', type: 'string', required: true, sensitive: true },
          ],
          request: { headers: {} },
          saveToContext: { user_id: '$.id', name: '$.name', accounts: '$.accounts[*].no', ...tokens },
        }),
        ...('refreshAction' in context
          ? []
          : [
              action('refresh', 'POST', '/refresh', {
                request: { body: '{"refresh":"<refresh_token>"}' },
                saveToContext: tokens,
              }),
            ]),
        action('log_out', 'POST', '/logout/<user_id>'),
        action('balance', 'GET', '/users/<user_id>/balance'),
        action('transfer', 'POST', '/users/<user_id>/transfer'),
        ...actions,
      ],
    }),

    /** A new customer with a session, who has not logged in yet. */
    async customer(agentId: string, given: Partial<Account> = {}, by?: Client) {
      const user = randomUUID();
      const account: Account = { refreshes: 0, expiresIn: 900, ...given };
      accounts.set(user, account);
      const visitor = await visitorOf(agentId, by);
      const post = (step: string, body?: object) =>
        visitor.call('POST', `/v1/sessions/${visitor.id}/${step}`, body);
      return {
        user,
        account,
        visitor,
        post,
        logIn: (args = {}) => post('login', { args: { user, pass: 'marker-password', ...args } }),
        run: (actionId: string, args?: object) => visitor.ok('POST', '/v1/runs', { agentId, actionId, args }),
        confirm: ({ id }) => visitor.ok('POST', `/v1/runs/${id}/confirm`),
        read: ({ id }) => visitor.ok('GET', `/v1/runs/${id}`),
        isLoggedIn: async () => (await visitor.ok('GET', `/v1/sessions/${visitor.id}`)).loggedIn,
        sent: (path: string) => api.requests(`/users/${user}/${path}`),
      };
    },
  };
}
