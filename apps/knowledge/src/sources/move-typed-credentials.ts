import { Injectable, Logger } from '@nestjs/common';
import { BackgroundJob } from '@wakil/background';
import { Database } from '@wakil/database';
import { stringifyJson } from '@wakil/json';
import { Transport } from '@wakil/messaging';
import { typedIn, withSecrets } from '@wakil/placeholders';
import { Replica } from '@wakil/service';
import { SourceRow } from '../storage/source.entity';

const AGAIN_MS = 100;

/** Release 0.1.0 stored credentials that were typed into a source. Each moves to a secret for its host. */
@Injectable()
export class MoveTypedCredentials extends BackgroundJob {
  constructor(
    private readonly db: Database,
    private readonly transport: Transport,
    private readonly replica: Replica,
  ) {
    super('Upgrade');
  }

  protected async step(): Promise<number> {
    if (this.replica.follower.isReady && (await this.moveAll())) void this.loop.stop();
    return AGAIN_MS;
  }

  /** False while a source waits for its new secret to arrive here. */
  private async moveAll(): Promise<boolean> {
    const moved = new Set<string>();
    for (const { key, id, definition } of await this.db.manager.find(SourceRow)) {
      if (!definition.request) continue;
      const host = URL.parse(definition.request.url)?.hostname ?? '';
      const names = new Map<string, string>();
      for (const { label, value } of id ? typedIn(definition.request, withSecrets) : [])
        names.set(value, await this.transport.ask('config.adoptSecret', { host, label, value }));
      if (!names.size) continue;
      if (![...names.values()].every(this.replica.secret)) return false;
      const request = withSecrets(definition.request, ({ value }) => names.get(value) as string);
      // Unless a builder has saved it meanwhile.
      await this.db.rows('UPDATE knowledge.sources SET definition = $3 WHERE key = $1 AND definition = $2', [
        key,
        stringifyJson(definition),
        stringifyJson({ ...definition, request }),
      ]);
      for (const name of names.values()) moved.add(name);
    }
    if (moved.size) {
      // The rows' earlier contents would stay in the table's file.
      await this.db.rows('VACUUM FULL knowledge.sources');
      const names = [...moved].join(', ');
      Logger.warn(
        `Credentials that were typed into sources are now secrets: ${names}. Renew them.`,
        'Upgrade',
      );
    }
    return true;
  }
}
