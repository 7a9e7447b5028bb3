import { Injectable } from '@nestjs/common';
import type { ChatMessage } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Sealer } from '@wakil/sealing';
import { isFromVisitor } from '../messages/message';
import { ConversationStore } from '../storage/conversation-store';
import { sealOwner } from '../storage/sealed-state';

const SHOWN_CHARACTERS = 200;
/** A visitor's first message is nearly always among this many. */
const OPENING_MESSAGES = 5;

const UNREAD = `
  SELECT id, revision, ARRAY(
    SELECT message FROM conversation.messages WHERE conversation_id = chat.id ORDER BY position LIMIT ${OPENING_MESSAGES}
  ) AS opening
  FROM conversation.conversations chat WHERE first_message < 0 ORDER BY id LIMIT 500`;

// One that has gone on meanwhile is read again.
const SET_PLACES = `
  UPDATE conversation.conversations old SET first_message = nullif(place, -1)
  FROM unnest($1::uuid[], $2::int[], $3::int[]) AS new (id, revision, place)
  WHERE old.id = new.id AND old.revision = new.revision AND first_message < 0`;

interface Unread {
  id: string;
  revision: number;
  opening: Buffer[];
}

/** What visitors wrote first. A turn notes its place. In what an earlier release stored, it has to be looked for. */
@Injectable()
export class FirstMessages {
  private finding?: Promise<void>;

  constructor(
    private readonly db: Database,
    private readonly sealer: Sealer,
    private readonly store: ConversationStore,
  ) {}

  /** Resolves once every conversation's `first_message` is right. Only the first call after an upgrade has work to do. */
  findAll(): Promise<void> {
    return (this.finding ??= this.findUnread().finally(() => (this.finding = undefined)));
  }

  /** Its start, as the transcript shows it. Secrets in one that is not `screened` are known only from the whole. */
  async textOf(id: string, sealed: Buffer, screened: boolean): Promise<string | undefined> {
    const text = screened
      ? (this.open(id, sealed).content as string)
      : (await this.store.messages(id)).find(isFromVisitor)?.text;
    return text?.slice(0, SHOWN_CHARACTERS).toWellFormed();
  }

  private async findUnread(): Promise<void> {
    for (let rows; (rows = await this.db.rows<Unread>(UNREAD)).length;) {
      const places = [];
      for (const row of rows) places.push(await this.placeIn(row));
      await this.db.rows(SET_PLACES, [
        rows.map(({ id }) => id),
        rows.map(({ revision }) => revision),
        places,
      ]);
    }
  }

  private async placeIn({ id, opening }: Unread): Promise<number> {
    const place = opening.findIndex((sealed) => this.open(id, sealed).role === 'user');
    if (place >= 0 || opening.length < OPENING_MESSAGES) return place;
    return (await this.store.messages(id)).findIndex(isFromVisitor);
  }

  private open(id: string, sealed: Buffer): ChatMessage {
    return this.sealer.open(sealed, sealOwner(id)) as ChatMessage;
  }
}
