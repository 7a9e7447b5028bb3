import type { Cause } from '../wording';

export const SERVICE_FAULTS = {
  'service.no_answer': ({ service }: { service: string }) =>
    `The ${service} service did not answer in time. Try again.`,
  'service.failed': ({ service }: { service: string }) => `The ${service} service failed. Try again.`,
  'service.database_stopped': 'The database has stopped.',
  'service.not_ready': ({ lacking }: { lacking: Cause }) => `Waiting for ${lacking}.`,
  'service.needs_kafka': 'Kafka',
  'service.needs_config': 'the config service',
  'service.needs_admin_key': 'the config service to announce WAKIL_ADMIN_KEY',
  'service.needs_database': 'the database',
  'service.database_down': ({ id }: { id: string }) =>
    `The database is not answering. Try again. The log has more under ${id}.`,
  'service.internal_error': ({ id }: { id: string }) => `The log has the cause under ${id}.`,
};
