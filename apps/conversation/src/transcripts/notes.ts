import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { Note } from '@wakil/contracts';
import { Outbox } from '@wakil/messaging';
import { newId, Sealer } from '@wakil/sealing';
import { Repository } from 'typeorm';
import type { ConversationRef } from '../state/conversation';
import { conversationEvent } from '../storage/conversation-event';
import { NoteRow } from '../storage/note.entity';
import { sealOwner } from '../storage/sealed-state';

/** What operators tell each other about a conversation. */
@Injectable()
export class Notes {
  constructor(
    @InjectRepository(NoteRow) private readonly rows: Repository<NoteRow>,
    private readonly outbox: Outbox,
    private readonly sealer: Sealer,
  ) {}

  async add(conversation: ConversationRef, author: string, text: string): Promise<Note> {
    const last = (await this.of(conversation.id)).at(-1);
    if (last?.author === author && last.text === text) return last;
    const note = { id: newId(), author, time: new Date(), text };
    const sealed = Buffer.from(this.sealer.seal(text, sealOwner(conversation.id)), 'base64');
    await this.outbox.transaction(async (tx, emit) => {
      await tx.insert(NoteRow, { ...note, conversationId: conversation.id, text: sealed });
      emit(conversationEvent(this.sealer, conversation, { change: 'noted', actor: author, detail: text }));
    });
    return note;
  }

  async of(conversationId: string): Promise<Note[]> {
    const rows = await this.rows.find({ where: { conversationId }, order: { id: 'ASC' } });
    return rows.map(({ id, author, time, text }) => ({
      id,
      author,
      time,
      text: this.sealer.open(text, sealOwner(conversationId)) as string,
    }));
  }
}
