import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import {
  type Caller,
  type ConversationPersonal,
  type Entry,
  type EntryFilter,
  type EntryPage,
  type EntryQuery,
  type EventFilter,
  type EventPage,
  type EventQuery,
  personalOwner,
  Problem,
} from '@wakil/contracts';
import { pageOf, withoutUndefined } from '@wakil/database';
import { Transport } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { Between, In, Repository } from 'typeorm';
import { readHead } from '../chain/chain';
import { EntryRow } from '../storage/entry.entity';
import { boundsOf } from '../storage/period';
import { ofAgents, withinReach } from './within-reach';

const SHOWN = { sequence: true, id: true, source: true, type: true, subject: true, time: true, data: true };

const entryOf = ({ sequence, id, source, type, subject, time, data }: EntryRow): Entry => ({
  sequence,
  specversion: '1.0',
  id,
  source,
  type,
  subject,
  time,
  data,
});

const columnsOf = ({ type, subject, agentId, sessionId, actor }: EventFilter, caller: Caller) => ({
  [type?.endsWith('.*') ? 'family' : 'type']: type,
  subject,
  agentId: withinReach(caller, agentId),
  sessionId,
  actor,
});

@Injectable()
export class Entries {
  constructor(
    @InjectRepository(EntryRow) private readonly rows: Repository<EntryRow>,
    private readonly sealer: Sealer,
    private readonly transport: Transport,
  ) {}

  async list(query: EntryQuery, caller: Caller): Promise<EntryPage> {
    await this.transport.catchUp();
    const { items, next } = await this.page(query, caller);
    const details = await this.detailsOf(items);
    return { items: items.map((entry) => ({ ...entry, ...details.get(entry.id) })), next };
  }

  /** All that match, a page in memory at a time. A bad filter is refused before any is given. */
  async all(filter: EntryFilter, caller: Caller): Promise<AsyncIterable<Entry[]>> {
    const limit = 300;
    await this.transport.catchUp();
    let page = await this.page({ ...filter, limit }, caller);
    const after = (cursor: string) => this.page({ ...filter, limit, cursor }, caller);
    return (async function* () {
      yield page.items;
      while (page.next) yield (page = await after(page.next)).items;
    })();
  }

  /** Sequences are given out under the chain's lock, so none commits behind a cursor that has passed it. */
  async follow({ cursor, limit = 100, ...filter }: EventQuery, caller: Caller): Promise<EventPage> {
    await this.transport.catchUp();
    const { sequence } = await readHead(this.rows.manager);
    const rows = await this.rows.find({
      select: SHOWN,
      where: {
        ...withoutUndefined(columnsOf(filter, caller)),
        sequence: Between((cursor ?? 0) + 1, sequence),
      },
      order: { sequence: 'ASC' },
      take: limit,
    });
    const items = rows.map(entryOf);
    const { trimmed } = await readHead(this.rows.manager);
    if (cursor !== undefined && (cursor < trimmed || cursor > sequence))
      throw new Problem('conflict', because('audit.cursor_out_of_range', { after: trimmed, upTo: sequence }));
    return { items, next: items[limit - 1]?.sequence ?? sequence };
  }

  /** It is asked only of agents from before teams, so it need not wait for new events. */
  hasAgent(agentId: string): Promise<boolean> {
    return this.rows.existsBy({ agentId: ofAgents([agentId]) });
  }

  /** By the entry's id. They are read apart, since the personal parts of runs are large and not listed. */
  private async detailsOf(entries: Entry[]): Promise<Map<string, ConversationPersonal>> {
    const ids = entries.filter(({ type }) => type.startsWith('wakil.conversation.')).map(({ id }) => id);
    const select = { id: true, subject: true, personal: true };
    const rows = ids.length ? await this.rows.find({ select, where: { id: In(ids) } }) : [];
    return new Map(
      rows.flatMap(({ id, subject, personal }) =>
        personal ? [[id, this.sealer.open(personal, personalOwner(subject)) as ConversationPersonal]] : [],
      ),
    );
  }

  private async page(query: EntryQuery, caller: Caller): Promise<EntryPage> {
    const { items, next } = await pageOf(this.rows.manager, EntryRow, query, {
      select: SHOWN,
      where: columnsOf(query, caller),
      bounds: boundsOf(query),
    });
    return { items: items.map(entryOf), next };
  }
}
