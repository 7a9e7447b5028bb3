import { randomUUID } from 'node:crypto';
import type { Handler, Received, useUpstream } from './upstream';

const cookiesOf = ({ headers }: Received) =>
  Object.fromEntries((headers.cookie ?? '').split('; ').map((pair) => pair.split('=')));

/**
 * Plays a site with a login form and cookie sessions. Each member's request uses up its session id and its CSRF token,
 * and is carelessly echoed. Every credential holds `marker`.
 */
export function cookieSite(api: ReturnType<typeof useUpstream>, marker = 'marker') {
  const sessions = new Map<string, { user?: string; csrf: string }>();
  const open = (response, user?: string) => {
    const [id, csrf] = [0, 1].map(() => `${marker}${randomUUID()}`);
    sessions.set(id, { user, csrf });
    response.setHeader('set-cookie', [`sid=${id}; Path=/; HttpOnly`, 'currency=IDR; Path=/']);
    response.setHeader('x-csrf-token', csrf);
    return { id, csrf };
  };
  const form = (response, csrf: string) =>
    response
      .setHeader('content-type', 'text/html')
      .end(`<form><input type=hidden name=_token value="${csrf}"><input type=password name=pass></form>`);
  const forMembers: Handler = (request, response) => {
    const { sid } = cookiesOf(request);
    const session = sessions.get(sid);
    if (!session?.user) return response.writeHead(302, { location: '/login?next=%2F' }).end();
    if (request.method === 'POST' && request.headers['x-csrf-token'] !== session.csrf)
      return response.writeHead(403).end();
    sessions.delete(sid);
    const next = request.path === '/logout' ? {} : open(response, session.user);
    return { user: session.user, currency: 'IDR', echo: JSON.stringify([request.headers, next]) };
  };
  api.on('/login', (request, response) => {
    if (request.method === 'GET') return form(response, open(response).csrf);
    const typed = new URLSearchParams(request.body);
    const csrf = sessions.get(cookiesOf(request).sid)?.csrf;
    if (!csrf || typed.get('_token') !== csrf) return response.writeHead(419).end();
    if (typed.get('pass') !== `${marker}-password`) return form(response, open(response).csrf);
    open(response, typed.get('user')!);
    return response.writeHead(302, { location: '/account' }).end();
  });

  const action = (id: string, request: object, more = {}) => ({
    id,
    type: 'http',
    name: id,
    private: true,
    request,
    ...more,
  });
  const post = { method: 'POST', headers: { 'X-CSRF-Token': '{{context.csrf}}' } };
  const agent = {
    context: { cookies: true, preLoginAction: 'form', loginAction: 'log_in', logoutAction: 'log_out' },
    actions: [
      action(
        'form',
        { url: `${api.origin}/login` },
        { private: false, saveToContext: { form_token: 'html._token' } },
      ),
      action(
        'log_in',
        {
          method: 'POST',
          url: `${api.origin}/login`,
          headers: { 'Content-Type': 'application/x-www-form-urlencoded' },
          body: 'user={{args.user}}&pass={{args.pass}}&_token={{context.form_token}}',
        },
        {
          args: [
            { name: 'user', type: 'string', required: true },
            { name: 'pass', type: 'string', required: true, sensitive: true },
          ],
          success: [{ status: 302 }],
          saveToContext: { csrf: 'header.X-CSRF-Token' },
        },
      ),
      action('log_out', { ...post, url: api.on('/logout', forMembers) }),
      action('orders', { url: api.on('/orders', forMembers) }),
      action('cancel', { ...post, url: api.on('/cancel', forMembers) }),
      action('prices', { url: api.on('/prices', () => ({})) }, { private: false }),
    ],
  };
  return { agent, sessions };
}
