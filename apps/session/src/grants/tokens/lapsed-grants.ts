import { Injectable } from '@nestjs/common';
import { BackgroundJob } from '@wakil/background';
import { Database } from '@wakil/database';
import { LessThan } from 'typeorm';
import { RUNTIME } from '../../storage/session-store';
import { GrantRow } from '../grant.entity';
import { Grants } from './grants';

const BATCH = 20;
const EVERY_MS = 60_000;

/** Revokes the sessions that no client can reach any more, so that their logins are not kept and refreshed for ever. */
@Injectable()
export class LapsedGrants extends BackgroundJob {
  constructor(
    private readonly db: Database,
    private readonly grants: Grants,
  ) {
    super('Lapsed grants');
  }

  protected async step(): Promise<number> {
    const lapsed = await this.db.manager.find(GrantRow, {
      where: { endsAt: LessThan(new Date()) },
      take: BATCH,
    });
    await Promise.all(lapsed.map((grant) => this.grants.end(grant, RUNTIME)));
    return lapsed.length === BATCH ? 0 : EVERY_MS;
  }
}
