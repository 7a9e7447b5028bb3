import type { KafkaTransport } from './kafka-transport';

/** kafkajs is loaded only here, so that a server with no broker starts without it. */
export async function createKafkaTransport(
  ...settings: ConstructorParameters<typeof KafkaTransport>
): Promise<KafkaTransport> {
  const { KafkaTransport } = await import('./kafka-transport');
  return new KafkaTransport(...settings);
}
