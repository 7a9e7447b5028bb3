import { freePort, Program, Teardown } from '@wakil/cluster';
import { SERVICES } from '@wakil/contracts';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildInFolders } from './dockerfile';
import { useFolder } from './programs';
import { startSecured } from './secured';

const teardown = new Teardown();
afterAll(teardown.run);
const [root, dataDir] = [useFolder(), useFolder()];
let image;
beforeAll(() => {
  image = buildInFolders(root);
});

async function container(command: string[], env: object = {}) {
  const port = await freePort();
  const [entrypoint, ...args] = image.entrypoint;
  const program = new Program(command.join(' '), entrypoint, [...args, ...command], {
    cwd: image.cwd,
    env: { ...image.env, WAKIL_HOST: '127.0.0.1', WAKIL_PORT: String(port), ...env },
  });
  teardown.add(() => program.stop());
  const statusOf = (path: string) =>
    fetch(`http://127.0.0.1:${port}${path}`).then(
      ({ status }) => status,
      () => 0,
    );
  const ready = () => program.until(async () => (await statusOf('/readyz')) === 200);
  const ended = async () => ({ code: await program.exited, said: program.failure('said').message });
  return { program, statusOf, ready, ended };
}

describe("the Dockerfile's steps, in a clean folder", () => {
  it('give a standalone with its studio and widget, no build tools, and no root', async () => {
    const { ready, statusOf, program } = await container(image.command);
    await ready();
    expect(await Promise.all(['/studio/', '/widget.js', '/openapi.json'].map(statusOf))).toEqual([
      200, 200, 200,
    ]);
    expect([image.user, existsSync(join(image.cwd, 'node_modules/vite'))]).toEqual(['1000:1000', false]);
    await program.stop();
    expect(await program.exited).toBe(0);
  });

  it('give the job and each service, over TLS and SASL, with the least rights', async () => {
    const secured = await startSecured(dataDir, teardown);
    const env = { ...secured.env, WAKIL_MASTER_KEY: 'k'.repeat(32) };
    const migrate = async (more = {}) =>
      (await container(['standalone', 'migrate'], { ...env, ...more })).ended();
    const refused = (why: RegExp) => ({ code: 1, said: expect.stringMatching(why) });
    expect(await migrate()).toEqual(
      refused(/said:\nPostgreSQL refused .* owner of the schemas config, [^\n]*$/),
    );
    await secured.grantSchemas();
    expect(await migrate()).toEqual(
      refused(/TOPIC_AUTHORIZATION_FAILED[^]* wakil\.internal\.replica: partitions=1 retention/),
    );
    await secured.grantTopics();
    for (const sasl of [
      {},
      { KAFKA_SASL_MECHANISM: 'scram-sha-256', KAFKA_PASSWORD: 'password-256' },
      { KAFKA_SASL_MECHANISM: 'plain', KAFKA_PASSWORD: 'password-plain' },
    ]) {
      expect(await migrate(sasl)).toEqual({ code: 0, said: expect.stringContaining('up to date') });
      expect(await migrate({ ...sasl, KAFKA_PASSWORD: 'wrong' })).toEqual(refused(/authentication failed/i));
    }
    expect(await migrate({ KAFKA_CA_FILE: '' })).toEqual(refused(/self-signed/));
    expect(await migrate({ DATABASE_URL: env.DATABASE_URL.split('?')[0], PGSSLMODE: 'require' })).toEqual(
      refused(/self-signed.*sslrootcert=/),
    );

    const started: any[] = [];
    for (const service of SERVICES) started.push(await container([service], env));
    for (const { ready } of started) await ready();
    for (const { program, ended } of started) {
      await program.stop();
      expect(await ended()).toEqual({ code: 0, said: expect.not.stringMatching(/authoriz|permission/i) });
    }

    const file = join(dataDir, 'backup');
    for (const command of [
      ['backup', file],
      ['restore', file, '--replace'],
    ])
      expect(await (await container(['standalone', ...command], env)).ended()).toMatchObject({ code: 0 });
  });
});
