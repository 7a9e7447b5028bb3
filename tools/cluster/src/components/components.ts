import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { StartupError, Variables } from '@wakil/settings';

// The nginx is conda-forge's nearest to the 1.28 of docker-compose.yml. Later ones keep connections alive by default.
export const VERSIONS = { postgresql: '18.6', pgvector: '0.8.1', kafka: '4.4.0', nginx: '1.29.2' };

export const isRoot = (): boolean => process.getuid?.() === 0;

/** Root's is outside its home, because PostgreSQL then runs as `nobody`, who must be able to read it. */
export const cacheDir = (): string =>
  resolve(
    new Variables(process.env).text('WAKIL_CACHE_DIR') ??
      (isRoot() ? '/var/cache/wakil' : join(homedir(), '.cache/wakil')),
  );

/** A program that `npm run setup` puts in the cache. */
export class Component {
  constructor(
    readonly name: string,
    private readonly folder: string,
  ) {}

  get dir(): string {
    return join(cacheDir(), this.folder);
  }

  /** Written last. A conda prefix cannot be renamed into place, so this is what makes an install atomic. */
  get stamp(): string {
    return join(this.dir, '.installed');
  }

  get installed(): boolean {
    return existsSync(this.stamp);
  }

  require(): void {
    if (!this.installed)
      throw new StartupError(`${this.name} is not in ${cacheDir()}. Run \`npm run setup\`.`);
  }
}

export const POSTGRES = new Component(
  `PostgreSQL ${VERSIONS.postgresql} with pgvector`,
  `postgresql-${VERSIONS.postgresql}-pgvector-${VERSIONS.pgvector}`,
);
export const KAFKA = new Component(`Apache Kafka ${VERSIONS.kafka}`, `kafka-${VERSIONS.kafka}`);
export const NGINX = new Component(`nginx ${VERSIONS.nginx}`, `nginx-${VERSIONS.nginx}`);
