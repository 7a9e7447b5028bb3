import { type ServiceName, SERVICES } from '@wakil/contracts';
import { type Environment, readSettings } from '@wakil/settings';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { byService } from '../by-service';
import { starting, type Teardown } from '../processes/command';
import { freePort, LOOPBACK } from '../processes/ports';
import { startProxy } from '../proxy/proxy';
import { ServiceProcess } from './service-process';

export interface ServicesOptions {
  databaseUrl: string;
  kafkaBrokers: string;
  /** The proxy's. 0 picks a free one. */
  port: number;
  /** Added to this process's environment. One of the two must hold WAKIL_MASTER_KEY. */
  env: Environment;
  replicas?: Partial<Record<ServiceName, number>>;
  logDir: string;
}

export interface Services {
  url: string;
  processes: Record<ServiceName, ServiceProcess[]>;
  stop: () => Promise<void>;
}

export async function launchServices(options: ServicesOptions, teardown: Teardown) {
  const { databaseUrl, kafkaBrokers, port, replicas, logDir } = options;
  const given = { ...process.env, ...options.env, DATABASE_URL: databaseUrl, KAFKA_BROKERS: kafkaBrokers };
  const { host, trustedProxies } = readSettings(given, { alone: true });
  const env = { ...given, WAKIL_TRUSTED_PROXIES: [LOOPBACK, ...trustedProxies].join() };
  mkdirSync(logDir, { recursive: true, mode: 0o700 });

  const processes = byService<ServiceProcess[]>(() => []);
  for (const service of SERVICES) {
    for (let replica = 1; replica <= (replicas?.[service] ?? 1); replica++) {
      const logFile = join(logDir, `${service}-${replica}.log`);
      processes[service].push(new ServiceProcess(service, await freePort(), logFile, env));
    }
  }
  const ports = byService((service) => processes[service].map((replica) => replica.port));
  const proxy = await startProxy({ host, port, ports, trustedProxies });
  // The proxy stops after the services, so that their last replies get through.
  teardown.add(proxy.stop);
  const all = Object.values(processes).flat();
  teardown.add(() => Promise.all(all.map((replica) => replica.stop())));
  await Promise.all(all.map((replica) => replica.start()));
  await proxy.probe();
  return { url: proxy.url, processes };
}

/** Each service as its own process, behind a proxy in this one. Resolves once every replica is ready. */
export const startServices = (options: ServicesOptions): Promise<Services> =>
  starting((teardown) => launchServices(options, teardown));
