import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { StartupError } from '@wakil/settings';
import { KAFKA, POSTGRES } from '../components/components';
import { JAVA } from '../components/prerequisites';
import { starting, type Teardown } from '../processes/command';
import { lockDataFolder } from '../processes/folder-lock';
import { freePort } from '../processes/ports';
import { type KafkaOptions, startKafka } from './kafka';
import { startPostgres } from './postgres';

export interface Infrastructure {
  databaseUrl: string;
  kafkaBrokers: string;
  stop: () => Promise<void>;
}

export interface InfrastructureOptions extends KafkaOptions {
  dataDir: string;
  /** A free one by default. */
  kafkaPort?: number;
}

/** Each part joins `teardown` as it starts, so a command can be stopped at any moment. */
export async function launchInfrastructure(options: InfrastructureOptions, teardown: Teardown) {
  POSTGRES.require();
  KAFKA.require();
  if (!JAVA.isMet()) throw new StartupError(JAVA.advice);
  const dataDir = resolve(options.dataDir);
  teardown.add(lockDataFolder(dataDir));
  const kafkaPort = await freePort(options.kafkaPort, 'WAKIL_KAFKA_PORT');
  mkdirSync(join(dataDir, 'logs'), { recursive: true, mode: 0o700 });
  const starts = [
    startPostgres(dataDir, teardown),
    startKafka(dataDir, kafkaPort, teardown, options),
  ] as const;
  // If one fails, the other must have joined the teardown before that runs.
  await Promise.allSettled(starts);
  const [database, broker] = await Promise.all(starts);
  return { ...database, ...broker };
}

/** PostgreSQL and Kafka as local processes on loopback, with their state and logs in `dataDir`. */
export const startInfrastructure = (options: InfrastructureOptions): Promise<Infrastructure> =>
  starting((teardown) => launchInfrastructure(options, teardown));

/** PostgreSQL alone, in a folder that nothing else uses. Resolves to the database's URL. */
export async function startPostgresIn(dataDir: string, teardown: Teardown): Promise<string> {
  POSTGRES.require();
  mkdirSync(join(dataDir, 'logs'), { recursive: true, mode: 0o700 });
  return (await startPostgres(dataDir, teardown)).databaseUrl;
}
