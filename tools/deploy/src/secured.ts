import { freePort, startInfrastructure, type Teardown } from '@wakil/cluster';
import { SERVICES } from '@wakil/contracts';
import kafkajs from 'kafkajs';
import { chownSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { generate } from 'selfsigned';

/**
 * A PostgreSQL that takes TLS and a Kafka that takes TLS with SASL, as managed ones do. Each mechanism has a password
 * of its own. Gives the settings for the default one, SCRAM-SHA-512. Its users have no rights until they are granted
 * the least that the manual names.
 */
export async function startSecured(dataDir: string, teardown: Teardown) {
  const extensions: any = [{ name: 'subjectAltName', altNames: [{ type: 2, value: 'localhost' }] }];
  const { cert, private: key } = await generate([{ name: 'commonName', value: 'localhost' }], {
    algorithm: 'sha256',
    extensions,
  });
  const [caFile, keystore] = [join(dataDir, 'ca.pem'), join(dataDir, 'keystore.pem')];
  writeFileSync(caFile, cert);
  writeFileSync(keystore, `${key}\n${cert}`);
  const [kafkaPort, securePort] = [await freePort(), await freePort()];
  const { databaseUrl, kafkaBrokers, stop } = await startInfrastructure({
    dataDir,
    kafkaPort,
    kafkaFormatArgs: [256, 512].map(
      (bits) => `--add-scram=SCRAM-SHA-${bits}=[name=wakil,password=password-${bits}]`,
    ),
    kafkaSettings: (plain) => `${plain
      .replace(/^listeners=/m, `$&SASL_SSL://127.0.0.1:${securePort},`)
      .replace(/^advertised.listeners=/m, `$&SASL_SSL://localhost:${securePort},`)}
listener.security.protocol.map=SASL_SSL:SASL_SSL,PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
super.users=User:ANONYMOUS
ssl.keystore.type=PEM
ssl.keystore.location=${keystore}
sasl.enabled.mechanisms=PLAIN,SCRAM-SHA-256,SCRAM-SHA-512
listener.name.sasl_ssl.scram-sha-256.sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required;
listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required;
listener.name.sasl_ssl.plain.sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required user_wakil="password-plain";
`,
  });
  teardown.add(stop);

  const { uid, gid } = statSync(join(dataDir, 'postgres'));
  for (const [name, text] of Object.entries({ 'server.crt': cert, 'server.key': key })) {
    writeFileSync(join(dataDir, 'postgres', name), text, { mode: 0o600 });
    chownSync(join(dataDir, 'postgres', name), uid, gid);
  }
  writeFileSync(join(dataDir, 'postgres/pg_hba.conf'), 'hostssl all all 127.0.0.1/32 scram-sha-256\n');
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query('ALTER SYSTEM SET ssl = on');
  await client.query('SELECT pg_reload_conf()');
  await client.query("CREATE ROLE app LOGIN PASSWORD 'app'");
  client.on('error', () => undefined);
  teardown.add(() => client.end());

  async function grantSchemas() {
    for (const service of SERVICES) await client.query(`CREATE SCHEMA ${service} AUTHORIZATION app`);
  }
  async function grantTopics() {
    const { AclOperationTypes, AclPermissionTypes, AclResourceTypes, Kafka, ResourcePatternTypes } = kafkajs;
    const rights = [
      ['TOPIC', 'CREATE'],
      ['TOPIC', 'READ'],
      ['TOPIC', 'WRITE'],
      ['GROUP', 'READ'],
    ] as const;
    const admin = new Kafka({ brokers: [kafkaBrokers] }).admin();
    await admin.connect();
    await admin.createAcls({
      acl: rights.map(([resource, operation]) => ({
        principal: 'User:wakil',
        host: '*',
        resourceType: AclResourceTypes[resource],
        resourceName: 'wakil.',
        resourcePatternType: ResourcePatternTypes.PREFIXED,
        operation: AclOperationTypes[operation],
        permissionType: AclPermissionTypes.ALLOW,
      })),
    });
    await admin.disconnect();
  }

  const env = {
    DATABASE_URL: `postgres://app:app@localhost:${new URL(databaseUrl).port}/wakil?sslmode=verify-full&sslrootcert=${caFile}`,
    KAFKA_BROKERS: `localhost:${securePort}`,
    KAFKA_CA_FILE: caFile,
    KAFKA_USERNAME: 'wakil',
    KAFKA_PASSWORD: 'password-512',
  };
  return { env, grantSchemas, grantTopics };
}
