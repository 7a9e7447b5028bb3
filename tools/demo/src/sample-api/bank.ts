import type { FastifyInstance, FastifyRequest } from 'fastify';
import { linked } from './catalogue';
import { customerWith, DEMO_USERS } from './customers';
import { BANK_FAQ } from './data/bank-faq';
import { Logins, type TokenOptions } from './logins';
import { COUNT, refuse, TEXT, withBody } from './requests';

export function bankRoutes(app: FastifyInstance, options: TokenOptions): void {
  const logins = new Logins(options);
  const accounts = DEMO_USERS.map(({ id, account }, index) => ({
    userId: id,
    number: account,
    currency: 'IDR',
    balance: (index + 1) * 2_500_000,
  }));
  const transfers: { id: string; from: string; to: string; amount: number }[] = [];

  function accountOf({ headers, params }: FastifyRequest) {
    const caller = logins.userOf(headers.authorization);
    const own = accounts.find(({ userId }) => userId === caller);
    return own?.userId === (params as { id: string }).id ? own : refuse(403, "That is another customer's");
  }

  function payeesOf(request: FastifyRequest) {
    const { userId } = accountOf(request);
    return DEMO_USERS.filter(({ id }) => id !== userId).map(({ name, account }) => ({ name, account }));
  }

  app.get('/faq', ({ host }) => ({ faq: linked(BANK_FAQ, `http://${host}/bank#faq-`) }));
  app.post<{ Body: { user: string; pass: string } }>(
    '/login',
    withBody({ user: TEXT, pass: TEXT }),
    ({ body }) => {
      const { id, name } = customerWith(body.user, body.pass);
      return { id, name, ...logins.open(id) };
    },
  );
  app.post<{ Body: { refresh: string } }>('/refresh', withBody({ refresh: TEXT }), ({ body }) =>
    logins.refresh(body.refresh),
  );
  app.post('/logout', ({ headers }) => {
    logins.close(logins.find(headers.authorization));
    return { status: 'success' };
  });
  app.get('/users/:id/accounts', (request) => ({ accounts: [accountOf(request)] }));
  app.get('/users/:id/balance', (request) => {
    const { balance, currency } = accountOf(request);
    return { balance, currency };
  });
  app.get('/users/:id/payees', (request) => ({ payees: payeesOf(request) }));
  app.get<{ Params: { account: string } }>(
    '/users/:id/payees/:account',
    (request) =>
      payeesOf(request).find(({ account }) => account === request.params.account) ??
      refuse(404, 'No such payee'),
  );
  app.get('/users/:id/transfers', (request) => {
    const { number } = accountOf(request);
    return { transfers: transfers.filter(({ from, to }) => from === number || to === number) };
  });
  app.post<{ Body: { to: string; amount: number } }>(
    '/users/:id/transfers',
    withBody({ to: TEXT, amount: COUNT }),
    (request) => {
      const { to, amount } = request.body;
      const payer = accountOf(request);
      const payee = accounts.find(({ number }) => number === to);
      // As many banks do, it declines with a 200, which is what success conditions are for.
      if (!payee || payee === payer) return { status: 'declined', reason: "Name another customer's account" };
      if (amount > payer.balance) return { status: 'declined', reason: 'The balance is too low' };
      payer.balance -= amount;
      payee.balance += amount;
      const transfer = { id: `T${transfers.length + 1}`, from: payer.number, to, amount };
      transfers.push(transfer);
      return { status: 'success', ...transfer, balance: payer.balance };
    },
  );
}
