import { startServices, startTestInfrastructure } from '@wakil/cluster';
import { rmSync } from 'node:fs';
import { onTeardown, prepareEnvironment } from './environment';
import stop from './stop';

const LOG_DIR = '.cache/cluster-test-logs';

export default async function start(): Promise<void> {
  rmSync(LOG_DIR, { recursive: true, force: true });
  // For every broker that the suites start. None lives long enough to repay Java's optimising compiler.
  process.env.JAVA_TOOL_OPTIONS ??= '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC';
  const { databaseUrl, kafkaBrokers, ...infrastructure } = await startTestInfrastructure();
  onTeardown(infrastructure.stop);
  const env = await prepareEnvironment();
  // Only a request that asks for it is traced.
  Object.assign(env, {
    OTEL_EXPORTER_OTLP_ENDPOINT: process.env.E2E_ORIGINS!.split(',')[3],
    OTEL_TRACES_SAMPLER: 'parentbased_always_off',
    OTEL_BSP_SCHEDULE_DELAY: '100',
  });
  const replicas = { action: 2, session: 2, knowledge: 2, audit: 2, conversation: 2 };
  const services = await startServices({
    databaseUrl,
    kafkaBrokers,
    port: 0,
    env,
    replicas,
    logDir: LOG_DIR,
  }).catch(async (error) => {
    await stop();
    throw error;
  });
  onTeardown(services.stop);
  Object.assign(process.env, {
    E2E_URL: services.url,
    E2E_SERVICE_URLS: Object.values(services.processes)
      .flat()
      .map(({ url }) => url)
      .join(','),
    E2E_CONVERSATION_REPLICA_URL: services.processes.conversation[0].url,
    E2E_DATABASE_URL: databaseUrl,
    E2E_KAFKA_BROKERS: kafkaBrokers,
  });
}
