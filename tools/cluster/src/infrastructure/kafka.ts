import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KAFKA } from '../components/components';
import type { Teardown } from '../processes/command';
import { freePort, LOOPBACK } from '../processes/ports';
import { Program } from '../processes/program';
import { run } from '../processes/run';
import { Server } from '../processes/server';

export interface KafkaOptions {
  /** Changes the text of the broker's server.properties. */
  kafkaSettings?: (usual: string) => string;
  /** For `kafka-storage format`, at the first start. */
  kafkaFormatArgs?: string[];
}

const properties = (broker: string, controller: string) => `process.roles=broker,controller
node.id=1
controller.quorum.voters=1@${controller}
listeners=PLAINTEXT://${broker},CONTROLLER://${controller}
advertised.listeners=PLAINTEXT://${broker}
controller.listener.names=CONTROLLER
log.dirs=data
offsets.topic.replication.factor=1
offsets.topic.num.partitions=3
transaction.state.log.replication.factor=1
transaction.state.log.min.isr=1
group.initial.rebalance.delay.ms=0
auto.create.topics.enable=false
`;

const java = (...args: string[]) => [
  '-Xmx512m',
  '-Dorg.slf4j.simpleLogger.defaultLogLevel=warn',
  '-Dorg.slf4j.simpleLogger.log.kafka.server.KafkaRaftServer=info',
  '-Dorg.slf4j.simpleLogger.showDateTime=true',
  '-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd HH:mm:ss.SSS',
  ...['-cp', join(KAFKA.dir, 'libs/*'), ...args],
];

/** Works beside `dir` and renames, so that an interrupted first start leaves nothing half made. */
async function formatStorage(dir: string, settings: string, more: string[]): Promise<void> {
  const cwd = `${dir}.new`;
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { mode: 0o700 });
  writeFileSync(join(cwd, 'server.properties'), settings);
  const id = `--cluster-id=${randomBytes(16).toString('base64url')}`;
  await run('java', java('kafka.tools.StorageTool', 'format', id, '--config=server.properties', ...more), {
    cwd,
  });
  renameSync(cwd, dir);
}

/** The caller holds the lock on `dataDir`. */
export async function startKafka(
  dataDir: string,
  port: number,
  teardown: Teardown,
  { kafkaSettings = (usual) => usual, kafkaFormatArgs = [] }: KafkaOptions,
) {
  const cwd = join(dataDir, 'kafka');
  const broker = `${LOOPBACK}:${port}`;
  const settings = kafkaSettings(properties(broker, `${LOOPBACK}:${await freePort()}`));
  if (!existsSync(cwd)) await formatStorage(cwd, settings, kafkaFormatArgs);
  writeFileSync(join(cwd, 'server.properties'), settings);
  const logFile = join(dataDir, 'logs/kafka.log');
  const launch = () =>
    new Program('Kafka', 'java', java('kafka.Kafka', 'server.properties'), { cwd, logFile });
  const kafka = new Server(launch, 'Kafka Server started', teardown);
  await kafka.start();
  return { kafkaBrokers: broker, kafka };
}
