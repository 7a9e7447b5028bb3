import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isRoot, POSTGRES } from '../components/components';
import type { Teardown } from '../processes/command';
import { freePort, LOOPBACK } from '../processes/ports';
import { Program } from '../processes/program';
import { run } from '../processes/run';
import { Server } from '../processes/server';
import { keptSecret } from './kept-secret';

const bin = (name: string) => join(POSTGRES.dir, 'prefix/bin', name);
const nobody = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));

/**
 * PostgreSQL refuses root, so there it runs as `nobody`, who may not pass through the folders above its
 * own. It need not: a child enters its working folder before it changes user, and Linux's /proc/self/cwd
 * leads straight there.
 */
function inFolder(cwd: string) {
  const asRoot = isRoot();
  const env = { PATH: process.env.PATH, LC_ALL: 'C', PGDATA: asRoot ? '/proc/self/cwd' : cwd };
  return { cwd, env, ...(asRoot && { uid: nobody('-u'), gid: nobody('-g') }) };
}

/** Works beside `dir` and renames, so that an interrupted first start leaves nothing half made. */
async function createDatabase(dir: string, password: string): Promise<void> {
  const options = inFolder(`${dir}.new`);
  rmSync(options.cwd, { recursive: true, force: true });
  mkdirSync(options.cwd, { mode: 0o700 });
  chownSync(options.cwd, options.uid ?? -1, options.gid ?? -1);
  const access = ['--username=wakil', '--auth-local=reject', '--auth-host=scram-sha-256'];
  const text = ['--encoding=UTF8', '--locale-provider=builtin', '--builtin-locale=C.UTF-8'];
  await run(bin('initdb'), [...access, ...text], options);
  const input = `ALTER ROLE wakil PASSWORD '${password}'\nCREATE DATABASE wakil\n`;
  await run(bin('postgres'), ['--single', '--exit_on_error=on', 'postgres'], { ...options, input });
  renameSync(options.cwd, dir);
}

/** The caller holds the lock on `dataDir`. */
export async function startPostgres(dataDir: string, teardown: Teardown) {
  const dir = join(dataDir, 'postgres');
  const password = keptSecret(join(dataDir, 'postgres.password'));
  if (!existsSync(dir)) await createDatabase(dir, password);
  // After a crash this may name a pid that is in use again. A live server is still detected, by its memory.
  rmSync(join(dir, 'postmaster.pid'), { force: true });
  const port = await freePort();
  const settings = [
    `--listen_addresses=${LOOPBACK}`,
    `--port=${port}`,
    '--unix_socket_directories=',
    '--max_connections=300',
  ];
  const logFile = join(dataDir, 'logs/postgres.log');
  const launch = () => new Program('PostgreSQL', bin('postgres'), settings, { ...inFolder(dir), logFile });
  // On SIGTERM it would wait for its clients to leave.
  const postgres = new Server(launch, 'ready to accept connections', teardown, 'SIGINT');
  await postgres.start();
  return { databaseUrl: `postgres://wakil:${password}@${LOOPBACK}:${port}/wakil`, postgres };
}
