import { SERVICES } from '@wakil/contracts';
import { readFileSync } from 'node:fs';
import { routes, unreadIn } from './expected';
import { output } from './programs';

const KEYS = { POSTGRES_PASSWORD: 'password', WAKIL_MASTER_KEY: 'k'.repeat(32) };
const configWith = (env: object) =>
  JSON.parse(
    output('docker-compose', ['--env-file=/dev/null', 'config', '--format=json', '--no-env-resolution'], {
      env,
    }),
  );

describe('docker-compose.yml', () => {
  it.each(Object.keys(KEYS))('has no default for %s', (name) =>
    expect(() => configWith({ ...KEYS, [name]: '' })).toThrow(name),
  );

  it.each(SERVICES)('starts %s with settings that it takes', (service) => {
    const { command, environment, ports } = configWith(KEYS).services[service];
    expect([command, ports, unreadIn(environment)]).toEqual([[service], undefined, []]);
  });

  it('has a proxy that sends every route to the service that has it', () => {
    const rules = [...readFileSync('docker/nginx.conf', 'utf8').matchAll(/^ +(?:~(\S+)|default) (\w+);/gm)];
    const ownerOf = (route: string) => rules.find(([, pattern = '']) => new RegExp(pattern).test(route))![2];
    expect(routes.map(([route]) => [route, ownerOf(route)])).toEqual(routes);
  });
});
