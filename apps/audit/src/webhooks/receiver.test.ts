import { Webhook } from 'standardwebhooks';
import { newSecret, signedHeaders } from './receiver';

it('signs with the old secret only until its time is up', () => {
  const [secret, old, now] = [newSecret(), newSecret(), new Date()];
  const body = '{"name":"返品"}';
  const signatures = (ms: number) => {
    const receiver = { url: '', secret, old: { secret: old, until: new Date(+now + ms).toISOString() } };
    return signedHeaders(receiver, 'id', body, now)['webhook-signature'].split(' ');
  };
  const [byNew, byOld] = [secret, old].map((key) => new Webhook(key).sign('id', now, body));
  expect([signatures(1), signatures(0)]).toEqual([[byNew, byOld], [byNew]]);
});
