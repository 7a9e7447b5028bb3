import { wordReason } from '@wakil/phrases';
import { useCaller, withSecret } from '../testing/calling';
import { isPublicAddress, originFault as originReason } from './addresses';
import { asLookup, publicOnly, shared } from './lookup';

const originFault = (url: URL, exempt: string[]) => wordReason(originReason(url, exempt)!);

it.each(
  `127.0.0.1 2130706433 0x7f000001 0177.0.0.1 127.1 １２７.０.０.１ 0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1
   100.64.0.1 198.18.0.1 192.0.0.8 224.0.0.1 255.255.255.255 168.63.129.16 localhost a.localhost. [::1] [::]
   [::ffff:127.0.0.1] [::10.0.0.1] [64:ff9b::10.0.0.1] [2002:a00:1::] [2001::1] [fd00::1] [fe80::1] [fec0::1]`.split(
    /\s+/,
  ),
)('%s is not public', (host) => {
  expect(originFault(new URL(`https://${host}/`), [])).toMatch(/not a public address/);
});

it.each(['93.184.215.14', '2606:2800:21f::1', '64:ff9b::5db8:d70e'])('%s is public', (address) => {
  expect(isPublicAddress(address)).toBe(true);
});

describe('resolving', () => {
  it('refuses a name if any of its addresses is private', async () => {
    const resolve = publicOnly(async () => ['93.184.215.14', '10.0.0.1']);
    await expect(resolve('api.example')).rejects.toMatchObject({ code: 'address_not_allowed' });
  });

  it('hands the socket the addresses that were checked, and checks each new answer', async () => {
    const answers = [['93.184.215.14'], ['127.0.0.1']];
    const lookup = asLookup(shared(publicOnly(async () => answers.shift()!)));
    const ask = () =>
      new Promise((done) => lookup('api.example', {}, (error, found) => done(error ?? found)));
    const checked = [{ address: '93.184.215.14', family: 4 }];
    expect(await Promise.all([ask(), ask()])).toEqual([checked, checked]);
    expect(await ask()).toMatchObject({ code: 'address_not_allowed' });
  });
});

describe('when sending', () => {
  const world = useCaller({ resolver: async () => ['127.0.0.1'] });

  it.each([
    ['https://api.example:PORT/', { allowedHosts: ['api.example'] }, 'address_not_allowed'],
    ['http://api.example:PORT/', { allowedHosts: ['api.example'] }, 'address_not_allowed'],
    ['https://127.0.0.1:PORT/', {}, 'address_not_allowed'],
    ['/', { allowedHosts: ['api.example'] }, 'host_not_allowed'],
    ['/?k={{secrets.K}}', withSecret('value', ['api.example']), 'secret_unavailable'],
    ['/?k={{secrets.K}}', {}, 'secret_unavailable'],
  ])('nothing leaves for %s with %j', async (url, input, code) => {
    const outcome = await world.send(
      { method: 'POST', url: url.replace('PORT', `${world.api.port}`) },
      input,
    );
    expect(outcome).toMatchObject({ status: 'error', sent: false, error: { code } });
    expect(outcome.outcomeUnknown).toBeUndefined();
    expect(world.api.connections).toBe(0);
  });

  it('holds for a ready body too', async () => {
    const url = new URL(`https://api.example:${world.api.port}/`);
    const answer = await world.caller.exchange(
      url,
      { method: 'POST', headers: {}, body: '{}' },
      { timeoutMs: 5000, maxBytes: 100 },
    );
    expect(answer).toMatchObject({ sent: false, error: { code: 'address_not_allowed' } });
    expect(world.api.connections).toBe(0);
  });

  it('reaches an exempt name at the address that the resolver gave', async () => {
    const url = `http://intranet.example:${world.api.port}`;
    const outcome = await world.send({ url }, { allowedHosts: ['intranet.example'] });
    expect(outcome.status).toBe('completed');
    expect(world.api.requests[0].headers.host).toBe(`intranet.example:${world.api.port}`);
  });
});
