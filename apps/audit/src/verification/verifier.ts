import { Injectable } from '@nestjs/common';
import { Pace } from '@wakil/background';
import type { Checkpoint, Verification } from '@wakil/contracts';
import { Database } from '@wakil/database';
import type { EntityManager } from 'typeorm';
import { Chain, type Head, readAfter, readHead } from '../chain/chain';
import { Recount } from '../figures/recount';
import { entriesOf, latestStates, RUN_COLUMNS } from '../storage/projection';
import { Walk } from './walk';

const MISSTATED_RUNS = `
  SELECT due.id FROM (${latestStates(`SELECT own.* FROM unnest($1::text[]) wanted, ${entriesOf('wanted')}`)}) due
  WHERE (SELECT ROW(${RUN_COLUMNS}) FROM audit.runs WHERE id = due.id) IS DISTINCT FROM ROW(${RUN_COLUMNS})`;

const RUNS_AFTER = `
  SELECT id, (SELECT count(*) > 0 FROM ${entriesOf('run.id::text')} WHERE type LIKE 'wakil.run.%') AS logged
  FROM audit.runs run WHERE $1::uuid IS NULL OR id > $1 ORDER BY id LIMIT 2000`;

const UNCHAINED = `SELECT id FROM audit.entries WHERE sequence IS NULL OR sequence <= (SELECT trimmed FROM audit.chain) LIMIT 100`;

/** Checks the whole log in short transactions, so that it goes on being written and trimmed meanwhile. */
@Injectable()
export class Verifier {
  constructor(
    private readonly db: Database,
    private readonly chain: Chain,
  ) {}

  async verify(checkpoints?: Checkpoint[]): Promise<Verification> {
    const walk = new Walk(this.chain, checkpoints);
    const recount = new Recount();
    let head: Head | undefined;
    while (!head) head = await this.db.manager.transaction((tx) => this.advance(tx, walk, recount));
    for (const { id } of await this.db.rows<{ id: string }>(UNCHAINED))
      walk.find('unchained', `The entry ${id} is not in the chain.`);
    let after: string | undefined;
    do {
      const runs = await this.db.rows<{ id: string; logged: boolean }>(RUNS_AFTER, [after]);
      for (const { id, logged } of runs)
        if (!logged) walk.find('run', `The run ${id} is listed, and has no entry.`);
      after = runs.at(-1)?.id;
    } while (after);
    const { findings, entries } = walk;
    return { intact: !findings.length, entries, trimmed: head.trimmed, findings };
  }

  /** Gives the head once the walk has reached it. */
  private async advance(tx: EntityManager, walk: Walk, recount: Recount): Promise<Head | undefined> {
    const head = await readHead(tx, 'FOR SHARE');
    if (head.trimmed > Math.max(0, walk.end.sequence)) recount.skip();
    walk.skipTrimmed(head);
    const entries = await readAfter(tx, 'sequence', walk.end.sequence);
    const pace = new Pace();
    for (const entry of entries) {
      walk.step(entry);
      recount.add(entry);
      if (pace.due) await pace.rest();
    }
    for (const { id } of await tx.query<{ id: string }[]>(MISSTATED_RUNS, [
      [...new Set(entries.map(({ subject }) => subject))],
    ]))
      walk.find('run', `The list of runs does not show the run ${id} as its entries do.`);
    if (
      entries.length &&
      (
        await tx.query<object[]>('SELECT FROM audit.entries WHERE sequence > $1 ORDER BY sequence LIMIT 1', [
          walk.end.sequence,
        ])
      ).length
    )
      return undefined;
    walk.finish(head);
    // Entries that do not verify are nothing to hold the figures to.
    for (const name of walk.findings.length ? [] : await recount.misstated(tx))
      walk.find('figures', `The figures of ${name} are not what the entries add up to.`);
    return head;
  }
}
