import { Injectable } from '@nestjs/common';
import { BackgroundJob } from '@wakil/background';
import { idAt } from '@wakil/contracts';
import { Database, withoutUndefined } from '@wakil/database';
import { Sealer } from '@wakil/sealing';
import { Digester } from '@wakil/service';
import { In, IsNull, MoreThan } from 'typeorm';
import type { SessionState } from '../state/session-state';
import { VisitRow } from '../storage/visit.entity';
import { visitOwner } from '../storage/visits';
import { recordEarlierVisits } from './earlier-visits';

const PAGE_ROWS = 500;
const EVERY_MS = 60_000;

const SET_DIGESTS = `
  UPDATE session.visits old SET digest = new.digest FROM unnest($1::uuid[], $2::text[]) AS new (id, digest)
  WHERE old.id = new.id`;

/** Finds visits by their visitor's name. It gives each a digest in the background, so a login does no work for it. */
@Injectable()
export class AccountIndex extends BackgroundJob {
  private readonly digester: Digester;

  constructor(
    private readonly db: Database,
    private readonly sealer: Sealer,
  ) {
    super('Account index');
    this.digester = new Digester(db, sealer);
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
    const digest = In(names.map(await this.digester.load()));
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
    const digestOf = await this.digester.load();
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
}
