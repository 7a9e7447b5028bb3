import { parseRequest } from '../requests/request-template';

const faults = (request: object) =>
  parseRequest(
    { method: 'POST', url: 'https://api.example/', ...request },
    { args: [], contextFields: [], private: false },
  ).faults.map(({ path, message }) => ({ path, message }));
const typed = (type: string, body: string) => ({ headers: { 'Content-Type': type }, body });

it.each([
  [{ url: 'https://api.example/?api_key=abc123' }, 'request.url'],
  [{ query: 'q=tea&accessToken=abc123' }, 'request.query'],
  [{ body: '{"auth": {"client_secret": "abc123"}}' }, 'request.body'],
  [typed('application/x-www-form-urlencoded', 'client_secret=abc123'), 'request.body'],
  [typed('text/xml', '<a><ApiKey>abc123</ApiKey></a>'), 'request.body'],
])('refuses the credential in %j, and does not repeat it', (request, path) => {
  expect(faults(request)).toEqual([{ path, message: expect.stringContaining('store it as a secret') }]);
  expect(faults(request)[0].message).not.toContain('abc123');
});

it.each([
  { query: 'api_key={{secrets.K}}&access_token=<given>&client_secret=' },
  { query: 'token=abc&key=abc&page_token=abc&api_key_id=7&fields=api_key&access_token=true&api_keys' },
  { body: '{"api_key": "{{secrets.K}}", "client_secret": null, "access_token": {"ttl": "1h"}}' },
])('accepts %j', (request) => expect(faults(request)).toEqual([]));
