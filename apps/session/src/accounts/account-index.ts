import { Injectable } from '@nestjs/common';
import { BackgroundJob } from '@wakil/background';
import { idAt } from '@wakil/contracts';
import { Database, withoutUndefined } from '@wakil/database';
import { Sealer } from '@wakil/sealing';
import { createHmac, randomBytes } from 'node:crypto';
import { In, IsNull, MoreThan } from 'typeorm';
import type { SessionState } from '../state/session-state';
import { VisitRow } from '../storage/visit.entity';
import { visitOwner } from '../storage/visits';
import { DIGEST_KEY_OWNER, DigestKeyRow } from './digest-key.entity';
import { recordEarlierVisits } from './earlier-visits';

const PAGE_ROWS = 500;
const EVERY_MS = 60_000;
const KEY_ID = idAt(1);

const SET_DIGESTS = `
  UPDATE session.visits old SET digest = new.digest FROM unnest($1::uuid[], $2::text[]) AS new (id, digest)
  WHERE old.id = new.id`;

/** Finds visits by their visitor's name. It gives each a digest in the background, so a login does no work for it. */
@Injectable()
export class AccountIndex extends BackgroundJob {
  constructor(
    private readonly db: Database,
    private readonly sealer: Sealer,
  ) {
    super('Account index');
  }

  /** Of one agent, or of all. */
  async visitsOf(names: string[], agentId?: string): Promise<VisitRow[]> {
    while (await this.recordEarlier());
    const { manager } = this.db;
    const ofAgent = withoutUndefined({ agentId });
    const found = new Map<string, VisitRow>();
    // Those with no digest are read first, so one that gets it meanwhile is not missed.
    for (let after: string | undefined = idAt(0); after;) {
      const page: VisitRow[] = await manager.find(VisitRow, {
        where: { ...ofAgent, digest: IsNull(), id: MoreThan(after) },
        order: { id: 'ASC' },
        take: PAGE_ROWS,
      });
      for (const visit of page) if (names.includes(this.nameOf(visit))) found.set(visit.id, visit);
      after = page[PAGE_ROWS - 1]?.id;
    }
    const digest = In(names.map(await this.digester()));
    for (const visit of await manager.findBy(VisitRow, { ...ofAgent, digest })) found.set(visit.id, visit);
    return [...found.values()];
  }

  nameOf({ sessionId, name }: VisitRow): string {
    return (this.sealer.open(name, visitOwner(sessionId)) as SessionState).account ?? '';
  }

  protected async step(): Promise<number> {
    return (await this.recordEarlier()) || (await this.addDigests()) === PAGE_ROWS ? 0 : EVERY_MS;
  }

  private recordEarlier(): Promise<boolean> {
    return this.db.manager.transaction((tx) => recordEarlierVisits(tx, this.sealer));
  }

  private async addDigests(): Promise<number> {
    const digestOf = await this.digester();
    return this.db.manager.transaction(async (tx) => {
      const visits = await tx.find(VisitRow, {
        where: { digest: IsNull() },
        take: PAGE_ROWS,
        lock: { mode: 'pessimistic_write', onLocked: 'skip_locked' },
      });
      const digests = visits.map((visit) => digestOf(this.nameOf(visit)));
      if (visits.length) await tx.query(SET_DIGESTS, [visits.map(({ id }) => id), digests]);
      return visits.length;
    });
  }

  /** Of replicas that make the key together, the first one's holds. */
  private async digester(): Promise<(name: string) => string> {
    const { manager } = this.db;
    const stored = await manager.findOneBy(DigestKeyRow, { id: KEY_ID });
    if (!stored) {
      const row = { id: KEY_ID, key: this.sealer.sealBytes(randomBytes(32), DIGEST_KEY_OWNER) };
      await manager.createQueryBuilder().insert().into(DigestKeyRow).values(row).orIgnore().execute();
      return this.digester();
    }
    const key = this.sealer.openBytes(stored.key, DIGEST_KEY_OWNER);
    return (name) => createHmac('sha256', key).update(name).digest('base64url');
  }
}
