import { SERVICES } from '@wakil/contracts';
import { unreadIn } from './expected';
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
});
