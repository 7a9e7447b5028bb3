// Imports each OpenAPI description in a folder into a new standalone server and publishes the result.
// No imported action is run.
import { randomBytes } from 'node:crypto';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { byId, type Client, createClient, unwrap } from '@wakil/client';
import { launchStandalone, runCommand } from '@wakil/cluster';
import { StartupError } from '@wakil/settings';

const STAND_IN = 'https://api.example.com';
const share = (part: number, all: number) => `${part} of ${all} (${((100 * part) / (all || 1)).toFixed(1)}%)`;

async function evaluate(api: Client, id: string, text: string) {
  const read = (baseUrl?: string) =>
    unwrap(api.POST('/v1/agents/import', { body: { format: 'openapi', text, baseUrl } }));
  const first = await read();
  const needsBaseUrl = first.skipped.some(({ reason }) => reason.includes('baseUrl'));
  const { actions, skipped, hosts, secrets } = needsBaseUrl ? await read(STAND_IN) : first;
  for (const secret of secrets) {
    const body = { value: 'stand-in', hosts: secret.hosts };
    await unwrap(api.PUT('/v1/secrets/{name}', { params: { path: { name: secret.name } }, body }));
  }
  await unwrap(api.PUT('/v1/agents/{id}', { ...byId(id), body: { name: id, allowedHosts: hosts, actions } }));
  await unwrap(api.POST('/v1/agents/{id}/publish', byId(id)));
  return { published: actions.length, skipped, needsBaseUrl };
}

await runCommand(async (teardown) => {
  const folder = resolve(process.env.INIT_CWD ?? '', process.argv[2] ?? '');
  const names = process.argv[2] ? await readdir(folder).catch(() => []) : [];
  const files = names.filter((name) => /\.(json|ya?ml)$/i.test(name)).sort();
  if (!files.length)
    throw new StartupError('Name a folder with .json or .yaml files: npm run evaluate:import -- <folder>');

  const dataDir = await mkdtemp(join(tmpdir(), 'wakil-evaluate-'));
  teardown.add(() => rm(dataDir, { recursive: true }));
  const key = randomBytes(24).toString('hex');
  const env = { WAKIL_DATA_DIR: dataDir, WAKIL_HOST: '127.0.0.1', WAKIL_PORT: '0', WAKIL_ADMIN_KEY: key };
  const { url } = await launchStandalone({ env: { ...env, DATABASE_URL: '', KAFKA_BROKERS: '' } }, teardown);
  const api = createClient(url, () => key);

  const total = { published: 0, operations: 0, failed: 0 };
  for (const [index, file] of files.entries()) {
    try {
      const text = await readFile(join(folder, file), 'utf8');
      const { published, skipped, needsBaseUrl } = await evaluate(api, `imported-${index}`, text);
      console.log(
        `${file}: ${share(published, published + skipped.length)}${needsBaseUrl ? ', with a baseUrl' : ''}`,
      );
      for (const { operation, reason } of skipped) console.log(`  ${operation}: ${reason}`);
      total.published += published;
      total.operations += published + skipped.length;
    } catch (error) {
      total.failed++;
      console.log(`${file}: ${(error as Error).message}`);
    }
  }
  console.log(`Published: ${share(total.published, total.operations)}`);
  if (total.failed) throw new StartupError(`${total.failed} file(s) failed, and are not in that figure.`);
  await teardown.run();
});
