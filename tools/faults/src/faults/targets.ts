import { freePort, launchInfrastructure, launchServices, launchStandalone } from '@wakil/cluster';
import type { ServiceProcess } from '@wakil/cluster';
import { SERVICES, type ServiceName } from '@wakil/contracts';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Fault, hang, REPLICA_MS, SERVER_MS, type Target } from './fault';
import { injectMessages } from './messages';
import type { Stage } from './stage';

function killing(name: string, replicas: ServiceProcess[]): Fault {
  const has = (...names: ServiceName[]) => replicas.some(({ service }) => names.includes(service));
  return {
    name: `kill -9 ${name}`,
    boundMs: REPLICA_MS,
    hasSpare: has('action', 'session'),
    sparesPublicRuns: !has('action'),
    cutsRefreshes: has('session'),
    cutsPayout: has('action'),
    strike: () => Promise.all(replicas.map((replica) => replica.kill('SIGKILL'))),
    restart: () => Promise.all(replicas.map((replica) => replica.start())),
  };
}

export async function cluster({ env, dir, teardown, ledger, seen, form }: Stage): Promise<Target> {
  const { kafka, postgres, ...addresses } = await launchInfrastructure({ dataDir: dir }, teardown);
  const { url, processes } = await launchServices(
    { ...addresses, port: 0, env, replicas: { action: 2, session: 2 }, logDir: join(dir, 'logs') },
    teardown,
  );
  const together = (...services: ServiceName[]) =>
    killing(
      services.join(', '),
      services.flatMap((service) => processes[service].slice(0, 1)),
    );
  const inTurn = SERVICES.flatMap((service) =>
    processes[service].map((replica, index, { length }) =>
      killing(length > 1 ? `${service} ${index + 1}` : service, [replica]),
    ),
  );
  const faults: Fault[] = [
    ...(form.short ? [together('config', 'audit', 'conversation'), together('action', 'session')] : inTurn),
    {
      name: 'Kafka restarts',
      boundMs: SERVER_MS,
      sparesPublicRuns: true,
      // After a kill, the broker waits some ten seconds for its old registration to end.
      strike: () => kafka.kill(form.short ? 'SIGTERM' : 'SIGKILL'),
      restart: () => kafka.start(),
    },
    {
      name: 'PostgreSQL restarts',
      boundMs: SERVER_MS,
      cutsRefreshes: true,
      cutsPayout: true,
      // Every backend quits at once with no checkpoint, and the next start replays the write-ahead log.
      strike: () => postgres.kill('SIGQUIT'),
      restart: () => postgres.start(),
    },
    hang(ledger),
    {
      name: 'malformed and repeated messages',
      boundMs: REPLICA_MS,
      strike: async () => (seen.malformedEvents += await injectMessages(addresses.kafkaBrokers)),
    },
  ];
  return { url, faults, pauseMs: form.pauseMs.cluster };
}

export async function standalone({ env, dir, teardown, ledger, form }: Stage): Promise<Target> {
  const own = { WAKIL_PORT: String(await freePort()), WAKIL_DATA_DIR: join(dir, 'data') };
  const launch = () =>
    launchStandalone(
      {
        env: { ...env, ...own, DATABASE_URL: '', KAFKA_BROKERS: '' },
        onOutput: (text) => appendFileSync(join(dir, 'wakil.log'), text),
      },
      teardown,
    );
  let wakil = await launch();
  const kills = Array.from({ length: form.short ? 1 : 5 }, (_, index) => ({
    name: `kill -9, number ${index + 1}`,
    boundMs: REPLICA_MS,
    cutsRefreshes: true,
    cutsPayout: true,
    strike: () => wakil.kill('SIGKILL'),
    restart: async () => (wakil = await launch()),
  }));
  return {
    url: wakil.url,
    pauseMs: form.pauseMs.standalone,
    faults: form.short ? kills : [...kills, hang(ledger)],
  };
}
