import { withOwnSecrets } from './with-own-secrets';

const importOf = (key: string, aws: string): any => ({
  actions: [
    { request: { basic: { username: '{{secrets.KEY_USER}}', password: `{{secrets.${key}}}` } } },
    { request: { sign: { algorithm: 'aws4', secret: aws } } },
  ],
  secrets: [{ name: 'KEY_USER' }, { name: key }, { name: aws, kind: 'aws' }],
});

it('renames the secrets that the draft already names, wherever they stand', () => {
  expect(withOwnSecrets(importOf('KEY', 'AWS'), ['KEY', 'AWS'])).toEqual(importOf('KEY_2', 'AWS_2'));
});
