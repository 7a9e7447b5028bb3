import { admin, publish, unique } from '../harness/clients/client';
import { newRsaKeys, useSnapBank } from '../harness/stand-ins/snap-bank';

const bank = useSnapBank();
const [SHOP, SUPPLIER] = ['1150010883', '8880012345'];

const TRANSFER = `{
  "partnerReferenceNo": "{{run.id}}",
  "amount": { "value": "<amount>", "currency": "IDR" },
  "sourceAccountNo": "${SHOP}",
  "beneficiaryAccountNo": "<to>",
  "remark": "<remark>",
  "transactionDate": "{{request.time | date: '%Y-%m-%dT%H:%M:%S%:z', 'Asia/Jakarta'}}"
}`;

/** An agent that holds the partner's keys, with these changes. */
async function partnerAgent(changes = {}) {
  const secret = unique('BANK');
  const snap = { ...bank.partner, ...changes };
  await admin.ok('PUT', `/v1/secrets/${secret}`, { snap, hosts: ['127.0.0.1'] });
  const action = (id: string, responseCode: string, request: object) => ({
    id,
    type: 'http',
    name: id,
    request: { method: 'POST', sign: { algorithm: 'snap', secret }, ...request },
    success: [{ path: '$.responseCode', equals: responseCode }],
  });
  const inquiry = { url: bank.balanceUrl, query: 'lang=id', body: `{ "accountNo": "${SHOP}" }` };
  const agentId = await publish({
    actions: [
      action('balance', '2001100', { ...inquiry, readOnly: true }),
      action('transfer', '2001700', { url: bank.transferUrl, body: TRANSFER }),
    ],
  });
  const run = (actionId: string, args = {}) => admin.ok('POST', '/v1/runs', { agentId, actionId, args });
  return {
    balance: () => run('balance'),
    async transfer(amount: string) {
      const card = await run('transfer', { amount, to: SUPPLIER, remark: 'Kopi  "Gayo" 1/2 kg, café' });
      expect(card.waitingFor).toBe('confirmation');
      return admin.ok('POST', `/v1/runs/${card.id}/confirm`);
    },
  };
}

beforeEach(() => {
  bank.balances.set(SHOP, 1_000_000).set(SUPPLIER, 0);
  bank.codes.length = 0;
});

describe('a SNAP bank', () => {
  let agent: Awaited<ReturnType<typeof partnerAgent>>;
  beforeAll(async () => (agent = await partnerAgent()));

  it('gives a token, and accepts a balance inquiry and a confirmed transfer', async () => {
    expect(await agent.balance()).toMatchObject({
      status: 'completed',
      result: { accountInfos: [{ availableBalance: { value: '1000000.00' } }] },
    });
    expect(await agent.transfer('250000.00')).toMatchObject({ status: 'completed' });
    // On a cluster, each replica gets a token of its own.
    expect([...new Set(bank.codes)]).toEqual(['2007300', '2001100', '2001700']);
    expect([...bank.balances.values()]).toEqual([750_000, 250_000]);
  });

  it('refuses a transfer past the balance, which is a known failure', async () => {
    const run = await agent.transfer('2000000.00');
    expect([run.status, run.outcomeUnknown, bank.codes.at(-1)]).toEqual(['error', undefined, '4031714']);
  });

  it('is asked for a new token when it has revoked the last', async () => {
    // Until the call reaches a replica that had a token.
    for (let tries = 0; tries < 5 && !bank.codes.includes('4011101'); tries++) {
      bank.revokeTokens();
      expect((await agent.balance()).status).toBe('completed');
    }
    expect(bank.codes.slice(-3)).toEqual(['4011101', '2007300', '2001100']);
  });

  it.each([
    ['4091100', {}],
    ['4011100', { 'x-timestamp': '2020-12-21T14:56:11+07:00' }],
    ['4001101', { 'x-timestamp': new Date().toISOString() }],
    ['4001102', { 'channel-id': '' }],
  ])('answers %s to a copy of a request with %j', async (responseCode, changes) => {
    await agent.balance();
    const { url, headers, body } = bank.api.requests('/snap/v1.0/balance').at(-1)!;
    const { 'content-length': _, ...sent } = headers as Record<string, string>;
    const copy = { method: 'POST', body, headers: { ...sent, ...changes } };
    expect(await (await fetch(bank.api.origin + url, copy)).json()).toMatchObject({ responseCode });
  });

  it.each([
    ['private key', { privateKey: newRsaKeys().privateKey }, '4017300'],
    ['client secret', { clientSecret: 'not-the-secret' }, '4011700'],
  ])('refuses a wrong %s, and moves no money', async (_, changes, code) => {
    const run = await (await partnerAgent(changes)).transfer('1000.00');
    expect([run.status, run.outcomeUnknown, bank.codes.at(-1)]).toEqual(['error', undefined, code]);
    expect(bank.balances.get(SUPPLIER)).toBe(0);
  });
});
