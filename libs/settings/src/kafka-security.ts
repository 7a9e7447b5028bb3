import { readCertificates } from './certificates';
import type { Variables } from './variables';

const MECHANISMS = ['plain', 'scram-sha-256', 'scram-sha-512'] as const;

/** In the form that kafkajs takes. */
export interface KafkaSecurity {
  ssl?: { ca?: string[] };
  sasl?: { mechanism: (typeof MECHANISMS)[number]; username: string; password: string };
}

export function readKafkaSecurity(variables: Variables): KafkaSecurity {
  const ca = readCertificates(variables, 'KAFKA_CA_FILE');
  const logsIn = ['KAFKA_SASL_MECHANISM', 'KAFKA_USERNAME', 'KAFKA_PASSWORD'].some((name) =>
    variables.text(name),
  );
  // A password never travels in the clear.
  const needsTls = logsIn || Boolean(ca);
  const allowed = needsTls ? ['true'] : ['true', 'false'];
  const must = needsTls ? 'be true, with SASL or KAFKA_CA_FILE' : 'be true or false';
  const tls = variables.read('KAFKA_TLS', must, (text) => allowed.find((value) => value === text));
  const ssl = needsTls || tls === 'true' ? { ca } : undefined;
  if (!logsIn) return { ssl };

  for (const name of ['KAFKA_USERNAME', 'KAFKA_PASSWORD'])
    variables.require(name, 'SASL needs a name and a password');
  const mechanism = variables.read('KAFKA_SASL_MECHANISM', `be one of: ${MECHANISMS.join(', ')}`, (text) =>
    MECHANISMS.find((name) => name === text.toLowerCase()),
  );
  const [username = '', password = ''] = [variables.text('KAFKA_USERNAME'), variables.text('KAFKA_PASSWORD')];
  return { ssl, sasl: { mechanism: mechanism ?? 'scram-sha-512', username, password } };
}
