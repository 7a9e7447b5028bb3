import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { type EmbeddingsSettings, readEmbeddings } from './embeddings';
import { type KafkaSecurity, readKafkaSecurity } from './kafka-security';
import { type Limits, readLimits } from './limits';
import { type ChatModelSettings, readChatModel } from './model';
import { type Network, readNetwork } from './network';
import { type OidcSettings, readOidc } from './oidc';
import { type Environment, Variables } from './variables';

/** The environment, validated once. A class, so that Nest can inject it. */
export abstract class Settings {
  abstract readonly host: string;
  /** 0 picks a free one. */
  abstract readonly port: number;
  /** The origin at which browsers reach Wakil. */
  abstract readonly publicUrl?: string;
  abstract readonly oidc?: OidcSettings;
  abstract readonly dataDir: string;
  abstract readonly adminKey?: string;
  abstract readonly masterKey?: string;
  /** Keys that only open: the next one before a rotation, and the last one after. */
  abstract readonly otherMasterKeys: string[];
  /** Origins that may be private or plain HTTP, as `URL.origin` spells them. */
  abstract readonly privateOrigins: string[];
  /** Addresses and ranges whose X-Forwarded-For is believed. */
  abstract readonly trustedProxies: string[];
  /** The default chat model. */
  abstract readonly model?: ChatModelSettings;
  abstract readonly embeddings?: EmbeddingsSettings;
  abstract readonly databaseUrl?: string;
  abstract readonly kafkaBrokers?: string[];
  abstract readonly kafkaSecurity: KafkaSecurity;
  /** How long the log and transcripts are kept. Unset, they are kept for good. */
  abstract readonly retentionDays?: number;
  abstract readonly logRequests: boolean;
  /** Whether an OTLP endpoint is set. */
  abstract readonly tracing: boolean;
  abstract readonly network: Network;
  abstract readonly limits: Limits;
}

const matching = (pattern: RegExp) => (text: string) => (pattern.test(text) ? text : undefined);

function origin(text: string): string | undefined {
  const url = URL.parse(text);
  return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` && !text.includes('*')
    ? url.origin
    : undefined;
}

const addressRange = (text: string) => (isIP(text.replace(/\/\d{1,3}$/, '')) ? text : undefined);

/** `alone` is for a service in a process of its own, which can generate and embed nothing. */
export function readSettings(environment: Environment, { alone = false } = {}): Settings {
  const variables = new Variables(environment);
  if (alone) {
    variables.require('WAKIL_MASTER_KEY', 'all services share it. Make one with `openssl rand -base64 32`');
    variables.require('DATABASE_URL', 'a service on its own keeps its data in PostgreSQL');
    variables.require('KAFKA_BROKERS', 'a service on its own reaches the others through Kafka');
  }
  const publicUrl = variables.read('WAKIL_PUBLIC_URL', 'be an origin like https://wakil.example.com', origin);
  const privateOrigins =
    variables.list('WAKIL_PRIVATE_ORIGINS', 'origins like http://127.0.0.1:9000', origin) ?? [];
  const settings: Settings = {
    host:
      variables.read('WAKIL_HOST', 'be an address or a host name', (text) =>
        isIP(text) ? text : matching(/^[\w.-]+$/)(text),
      ) ?? '127.0.0.1',
    port: variables.whole('WAKIL_PORT', 0, 65_535) ?? 3000,
    dataDir: resolve(variables.text('WAKIL_DATA_DIR') ?? '.wakil/data'),
    adminKey: variables.read(
      'WAKIL_ADMIN_KEY',
      'be at least 12 printable ASCII characters, with no spaces',
      matching(/^[!-~]{12,}$/),
    ),
    masterKey: variables.read(
      'WAKIL_MASTER_KEY',
      'be at least 32 random characters, as from `openssl rand -base64 32`',
      matching(/^\S{32,}$/),
    ),
    otherMasterKeys:
      variables.list('WAKIL_OTHER_MASTER_KEYS', 'keys of at least 32 characters', matching(/^\S{32,}$/)) ??
      [],
    privateOrigins,
    publicUrl,
    oidc: readOidc(variables, publicUrl, privateOrigins),
    trustedProxies:
      variables.list('WAKIL_TRUSTED_PROXIES', 'addresses or ranges like 10.0.0.0/8', addressRange) ?? [],
    model: readChatModel(variables),
    embeddings: readEmbeddings(variables),
    databaseUrl: variables.read(
      'DATABASE_URL',
      'be a URL like postgres://user:password@host:5432/wakil',
      matching(/^postgres(ql)?:\/\/\S+$/),
    ),
    kafkaBrokers: variables.list('KAFKA_BROKERS', 'brokers like kafka:9092', matching(/^[\w.-]+:\d{1,5}$/)),
    kafkaSecurity: readKafkaSecurity(variables),
    retentionDays: variables.whole('WAKIL_RETENTION_DAYS', 1, 36_500),
    logRequests: variables.flag('WAKIL_LOG_REQUESTS'),
    tracing: ['OTEL_EXPORTER_OTLP_ENDPOINT', 'OTEL_EXPORTER_OTLP_TRACES_ENDPOINT'].some((name) =>
      variables.text(name),
    ),
    network: readNetwork(variables),
    limits: readLimits(variables),
  };
  variables.check();
  return settings;
}
