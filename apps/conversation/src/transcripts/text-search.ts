import { Injectable } from '@nestjs/common';
import { Database } from '@wakil/database';
import { ConversationStore } from '../storage/conversation-store';
import type { MessageRow } from '../storage/message.entity';
import { wordFinder } from './find-words';

/** So many conversations are opened at a time, and other requests are served in between. */
const BATCH = 50;
/** One request opens no more, so its cost does not grow with what is stored. */
const MOST_OPENED = 2000;

const MESSAGES = `
  SELECT conversation_id AS "conversationId", message, screened FROM conversation.messages
  WHERE conversation_id = ANY($1) ORDER BY conversation_id, position`;

export interface Found<Row> {
  rows: (Row & { match?: string })[];
  /** The last that was looked at, unless nothing is left. */
  last?: Row;
}

/**
 * Searches what was said by opening it. An index of words, even of their digests, would tell whoever has the database
 * what the sealed messages hold, and would be one more copy to erase.
 */
@Injectable()
export class TextSearch {
  constructor(
    private readonly db: Database,
    private readonly store: ConversationStore,
  ) {}

  /** Up to `limit` of the conversations that `readNext` gives. */
  async find<Row extends { id: string }>(
    search: string,
    limit: number,
    readNext: (count: number, after?: Row) => Promise<Row[]>,
  ): Promise<Found<Row>> {
    const findIn = wordFinder(search);
    const found: Found<Row> = { rows: [] };
    for (let opened = 0; opened < MOST_OPENED; opened += BATCH) {
      const batch = await readNext(BATCH, found.last);
      const stored = await this.db.rows<MessageRow>(MESSAGES, [batch.map(({ id }) => id)]);
      for (const row of batch) {
        if (found.rows.length === limit) return found;
        const own = stored.filter(({ conversationId }) => conversationId === row.id);
        const match = findIn(this.store.openMessages(row.id, own));
        if (match !== undefined) found.rows.push({ ...row, match });
        found.last = row;
      }
      if (batch.length < BATCH) return { rows: found.rows };
    }
    return found;
  }
}
