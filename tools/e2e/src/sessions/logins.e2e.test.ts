import { useBank } from '../harness/stand-ins/bank';
import { admin, eventually, faultPaths, publish, unique } from '../harness/clients/client';

const bank = useBank();
const codesOf = (replies) => replies.map(({ body }) => body.code).sort();

describe('failed logins', () => {
  it('are limited for an account however it is spelt, also when guessed in parallel', async () => {
    const agentId = await publish(bank.agent());
    const [victim, other] = [await bank.customer(agentId), await bank.customer(agentId)];
    const guessers = await Promise.all(Array.from({ length: 12 }, () => bank.customer(agentId)));
    const replies = await Promise.all(
      guessers.map(({ logIn }, n) =>
        logIn({ user: n % 2 ? ` ${victim.user.toUpperCase()}` : victim.user, pass: 'guess' }),
      ),
    );
    expect(codesOf(replies)).toEqual([...Array(5).fill('login_failed'), ...Array(7).fill('rate_limited')]);
    expect([(await victim.logIn()).status, (await other.logIn()).status]).toEqual([429, 200]);
  });

  it('are limited for a session, and for an address', async () => {
    const agentId = await publish(bank.agent());
    for (let session = 0; session < 4; session++) {
      const { logIn } = await bank.customer(agentId);
      for (let guess = 0; guess < 5; guess++)
        expect((await logIn({ user: unique('guess') })).status).toBe(401);
      expect((await logIn()).status).toBe(429);
    }
    expect((await (await bank.customer(agentId)).logIn()).body.detail).toContain('for one address');
  });

  it('are all that is limited', async () => {
    const agentId = await publish(bank.agent());
    const { user } = await bank.customer(agentId);
    const tabs = await Promise.all(Array.from({ length: 25 }, () => bank.customer(agentId)));
    expect((await Promise.all(tabs.map(({ logIn }) => logIn({ user })))).map(({ status }) => status)).toEqual(
      Array(25).fill(200),
    );
  });
});

describe('a second step', () => {
  bank.api.on('/code/*', ({ body }, response) =>
    JSON.parse(body).code === '123456' ? {} : response.writeHead(400).end(),
  );
  const code = bank.action('code', 'POST', '/code/<user_id>', {
    args: [{ name: 'code', type: 'string', required: true, sensitive: true }],
  });

  it('gives no access until its code is right', async () => {
    const { logIn, post, run, read, visitor } = await bank.customer(
      await publish(bank.agent({ secondStep: { action: 'code' } }, code)),
    );
    expect((await post('verify', { args: { code: '123456' } })).status).toBe(409);
    expect((await logIn()).body.code).toBe('second_step_required');
    expect(await visitor.ok('GET', `/v1/sessions/${visitor.id}`)).toMatchObject({
      loggedIn: false,
      verifyForm: [{ name: 'code' }],
    });
    expect((await post('verify', { args: { code: '000000' } })).body.code).toBe('login_failed');
    const balance = await run('balance');
    expect(balance).toMatchObject({
      waitingFor: 'login',
      form: [{ name: 'user' }, { name: 'pass', sensitive: true }],
    });
    expect((await post('verify', { args: { code: '123456' } })).body).toEqual({ loggedIn: true });
    await eventually(async () => expect((await read(balance)).status).toBe('completed'));
  });

  it('is begun only so often for a session, an account and an address, unless it is finished', async () => {
    const agentId = await publish(bank.agent({ secondStep: { action: 'code' } }, code));
    const [owner, ...others] = await Promise.all(Array.from({ length: 6 }, () => bank.customer(agentId)));
    for (let visit = 0; visit < 7; visit++) {
      await owner.logIn();
      expect((await owner.post('verify', { args: { code: '123456' } })).status).toBe(200);
    }
    const begun = [...Array(3).fill('rate_limited'), ...Array(5).fill('second_step_required')];
    expect(codesOf(await Promise.all(begun.map(() => owner.logIn())))).toEqual(begun);
    expect((await others[0].logIn({ user: owner.user })).body.detail).toContain('for one account');
    expect((await owner.logIn({ user: others[0].user })).body.detail).toContain('for one session');
    for (const { logIn } of others.slice(0, 3)) for (let more = 0; more < 5; more++) await logIn();
    expect((await others[4].logIn()).body.detail).toContain(
      '20 unfinished logins in 15 minutes for one address',
    );
  });

  it('is left out where the first reply says so', async () => {
    const secondStep = { action: 'code', unless: [{ path: '$.expires_in', exists: true }] };
    const agentId = await publish(bank.agent({ secondStep }, code));
    expect((await (await bank.customer(agentId)).logIn()).status).toBe(200);
    expect((await (await bank.customer(agentId, { expiresIn: undefined })).logIn()).body.code).toBe(
      'second_step_required',
    );
  });
});

describe('context', () => {
  const askable = [{ name: 'phone', type: 'string', pattern: '^0\\d+$' }];
  const deliver = bank.action('deliver', 'POST', '/users/<user_id>/deliver', {
    request: { body: '{"phone": "<phone>"}' },
  });
  const statement = bank.action('statement', 'GET', '/users/<user_id>/statement/<account>', {
    args: [{ name: 'account', type: 'string', inContext: 'accounts' }],
  });
  let agentId;
  beforeAll(
    async () => (agentId = await publish(bank.agent({ askable, visible: ['name'] }, deliver, statement))),
  );

  it('that an action needs is shown to the builder', async () => {
    const { faults, needs } = await admin.ok('GET', `/v1/agents/${agentId}/check`);
    expect(faults).toEqual([]);
    expect(needs.slice(-2).map(({ context }) => context.sort())).toEqual([
      ['phone', 'token', 'user_id'],
      ['accounts', 'token', 'user_id'],
    ]);
  });

  it('is typed once where it is askable, and a yes covers what was typed by then', async () => {
    const { logIn, post, run, read, confirm, sent } = await bank.customer(agentId);
    const first = await run('deliver');
    await logIn();
    await eventually(async () =>
      expect(await read(first)).toMatchObject({ waitingFor: 'context', form: askable }),
    );
    expect(faultPaths(await post('context', { args: { phone: 'x', user_id: 'other' } }))).toEqual([
      'args.phone',
      'args.user_id',
    ]);
    await post('context', { args: { phone: '0812' } });
    await eventually(async () => expect((await read(first)).waitingFor).toBe('confirmation'));
    expect((await run('deliver')).waitingFor).toBe('confirmation');

    await post('context', { args: { phone: '0999' } });
    await confirm(first);
    await confirm(await run('deliver'));
    expect(sent('deliver').map(({ body }) => JSON.parse(body).phone)).toEqual(['0812', '0999']);
  });

  it('that was typed never passes for verified', async () => {
    const id = await publish(bank.agent({ askable }, deliver));
    const { logIn, post, run, confirm, sent } = await bank.customer(id);
    await logIn();
    await post('context', { args: { phone: '0812' } });
    const verified: any = bank.agent({}, deliver);
    verified.actions[0].saveToContext.phone = '$.phone';
    await publish(verified, id);
    expect([(await confirm(await run('deliver'))).error.code, sent('deliver')]).toEqual([
      'context_missing',
      [],
    ]);
  });

  it("restricts an argument to the visitor's own list, before and after a login", async () => {
    const { logIn, run, read, visitor, sent } = await bank.customer(agentId);
    const early = await run('statement', { account: '999' });
    await logIn();
    await eventually(async () => expect((await read(early)).error?.code).toBe('invalid_arguments'));
    const refused = await visitor.call('POST', '/v1/runs', {
      agentId,
      actionId: 'statement',
      args: { account: '1' },
    });
    expect([faultPaths(refused), refused.text.includes('001')]).toEqual([['args.account'], false]);
    for (const account of ['001', '2']) await run('statement', { account });
    expect(sent('statement').map(({ path }) => path.split('/').at(-1))).toEqual(['001', '2']);
  });

  it('is shown only as far as it is visible, even to an admin', async () => {
    const { logIn, visitor, user } = await bank.customer(agentId);
    await logIn();
    const [one, all] = [
      await admin.call('GET', `/v1/sessions/${visitor.id}`),
      await admin.call('GET', `/v1/sessions?agentId=${agentId}`),
    ];
    expect(one.body.context).toEqual({ name: `Name of ${user}` });
    expect(all.body.items[0]).toMatchObject({ id: visitor.id, loggedIn: true });
    expect(one.text + all.text).not.toMatch(/marker-|wks_/);
  });

  it('has its faults listed at publishing', async () => {
    const id = unique('agent');
    const context = {
      askable: [{ name: 'user_id', type: 'string' }],

      logoutAction: 'none',
      staleWhen: [{}],
      identity: { jwksUrl: `${bank.api.origin}/keys`, claims: {} },
    };
    const open = { ...statement, private: false, request: { url: `${bank.api.origin}/<account>` } };
    await admin.ok('PUT', `/v1/agents/${id}`, {
      name: id,
      allowedHosts: ['127.0.0.1'],
      ...bank.agent(context, open),
    });
    expect(faultPaths(await admin.call('POST', `/v1/agents/${id}/publish`)).sort()).toEqual([
      'actions[5].args[0].inContext',
      'context.askable[0].name',
      'context.identity.audience',
      'context.logoutAction',
      'context.staleWhen[0]',
    ]);
  });
});

describe('a second login on a session', () => {
  it("keeps the same visitor's runs, and logs another out, even one who types the same branch", async () => {
    const agent: any = bank.agent();
    agent.actions[0].args.unshift({ name: 'branch', type: 'string', default: '001' });
    const agentId = await publish(agent);
    const [first, second] = [await bank.customer(agentId), await bank.customer(agentId)];
    await first.logIn();
    const [balance, transfer] = [await first.run('balance'), await first.run('transfer')];
    await Promise.all([first.logIn(), first.logIn()]);
    expect([await first.read(balance), await first.read(transfer)]).toEqual([balance, transfer]);

    await first.logIn({ user: second.user });
    expect((await first.visitor.call('GET', `/v1/runs/${balance.id}`)).status).toBe(404);
    expect((await first.confirm(transfer)).status).toBe('cancelled');
  });

  it("tells the API that the first visitor's token is over", async () => {
    const agentId = await publish(bank.agent({ visible: ['never_saved'] }));
    const [first, second] = [await bank.customer(agentId), await bank.customer(agentId)];
    await first.logIn();
    await first.logIn({ user: second.user });
    expect(bank.api.requests(`/logout/${first.user}`)).toHaveLength(1);
  });
});

describe('leaving', () => {
  it.each(['logout', 'revoke'])(
    'by %s tells the API, cancels what waited, and ends the use of the token',
    async (way) => {
      const agentId = await publish(bank.agent());
      const { logIn, post, run, visitor, user, account, sent } = await bank.customer(agentId);
      await logIn();
      const transfer = await run('transfer');
      await (way === 'logout' ? post('logout') : admin.ok('DELETE', `/v1/sessions/${visitor.id}`));
      await visitor.call('POST', '/v1/runs', { agentId, actionId: 'balance' });
      await visitor.call('POST', `/v1/runs/${transfer.id}/confirm`);
      expect(sent('')).toEqual([]);
      expect(bank.api.requests(`/logout/${user}`)).toMatchObject([
        { headers: { authorization: `Bearer ${account.access}` } },
      ]);
      await eventually(async () =>
        expect((await admin.ok('GET', `/v1/runs/${transfer.id}`)).status).toBe('cancelled'),
      );
      await eventually(async () =>
        expect((await visitor.call('GET', `/v1/runs/${transfer.id}`)).status).toBe(
          way === 'logout' ? 200 : 401,
        ),
      );
    },
  );
});
