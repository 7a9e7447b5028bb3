import { Injectable } from '@nestjs/common';
import {
  type Entry,
  type EntryFilter,
  type EntryPage,
  type EntryQuery,
  type EventFilter,
  type EventPage,
  type EventQuery,
  Problem,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { readHead } from '../chain/chain';
import { selectPage } from './select-page';

const ENTRIES = `SELECT sequence::float8, '1.0' AS specversion, id, source, type, subject, time, data FROM audit.entries`;

const columnsOf = ({ type, subject, agentId, sessionId, actor }: EventFilter) => ({
  [type?.endsWith('.*') ? 'family' : 'type']: type,
  subject,
  agent_id: agentId,
  session_id: sessionId,
  actor,
});

@Injectable()
export class Entries {
  constructor(
    private readonly db: Database,
    private readonly transport: Transport,
  ) {}

  async list(query: EntryQuery): Promise<EntryPage> {
    await this.transport.catchUp();
    return this.page(query);
  }

  /** All that match, a page in memory at a time. A bad filter is refused before any is given. */
  async all(filter: EntryFilter): Promise<AsyncIterable<Entry[]>> {
    const limit = 1000;
    let page = await this.list({ ...filter, limit });
    const after = (cursor: string) => this.page({ ...filter, limit, cursor });
    return (async function* () {
      yield page.items;
      while (page.next) yield (page = await after(page.next)).items;
    })();
  }

  /** Sequences are given out under the chain's lock, so none commits behind a cursor that has passed it. */
  async follow({ cursor, limit = 100, ...filter }: EventQuery): Promise<EventPage> {
    await this.transport.catchUp();
    const { sequence } = await readHead(this.db.manager);
    const tests = Object.entries(columnsOf(filter)).filter(([, value]) => value !== undefined);
    const where = tests.map(([column], index) => `AND ${column} = $${index + 4}`).join(' ');
    const items = await this.db.rows<Entry>(
      `${ENTRIES} WHERE sequence > $1 AND sequence <= $2 ${where} ORDER BY entries.sequence LIMIT $3`,
      [cursor ?? 0, sequence, limit, ...tests.map(([, value]) => value)],
    );
    const { trimmed } = await readHead(this.db.manager);
    if (cursor !== undefined && (cursor < trimmed || cursor > sequence))
      throw new Problem('conflict', because('audit.cursor_out_of_range', { after: trimmed, upTo: sequence }));
    return { items, next: items[limit - 1]?.sequence ?? sequence };
  }

  private page(query: EntryQuery): Promise<EntryPage> {
    return selectPage<Entry>(this.db, ENTRIES, query, columnsOf(query));
  }
}
