import { Injectable } from '@nestjs/common';
import {
  actorOf,
  type Caller,
  type NewWrittenAnswer,
  Problem,
  reachesTeam,
  type WrittenAnswer,
} from '@wakil/contracts';
import { Database } from '@wakil/database';
import { Outbox } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import type { EntityManager } from 'typeorm';
import { type PackedRecord, RecordIds } from '../records/record-ids';
import { packKeys } from '../records/record-keys';
import { readContent, readId } from '../records/record-table';
import { CopyRow, RecordRow } from '../records/record.entity';
import { answersIdOf } from '../storage/answers-id';
import { noSuchSource, requireReach } from '../storage/saved-source';
import { SourceRow } from '../storage/source.entity';
import { LockedSource } from '../syncs/locked-source';

const MAX_ANSWERS = 2000;
/** It keeps a record's id apart from those of the source's own records. */
const PREFIX = 'answer:';

const noSuchAnswer = (id: string) => new Problem('not_found', because('source.no_such_answer', { id }));

/** Each change makes a new copy in one transaction, so the next search finds it on every replica. */
@Injectable()
export class WrittenAnswers {
  constructor(
    private readonly db: Database,
    private readonly outbox: Outbox,
  ) {}

  async list(sourceId: string, caller: Caller): Promise<WrittenAnswer[]> {
    const { manager } = this.db;
    await requireReach(manager, sourceId, caller);
    if (!(await manager.existsBy(SourceRow, { id: sourceId }))) throw noSuchSource(sourceId);
    const answers = await manager.findOneBy(SourceRow, { id: answersIdOf(sourceId) });
    const rows = answers
      ? await manager.find(RecordRow, { where: { source: answers.key }, order: { key: 'DESC' } })
      : [];
    return rows.map(({ id, content }) => {
      const { title: question, text } = readContent(content);
      return { id: readId(id).slice(PREFIX.length), question, text };
    });
  }

  /** With no `answer`, it deletes the one of this id. */
  async write(
    sourceId: string,
    id: string,
    answer: NewWrittenAnswer | undefined,
    caller: Caller,
  ): Promise<void> {
    await this.outbox.transaction(async (tx, emit) => {
      const owner = await LockedSource.find(tx, emit, { id: sourceId });
      if (!owner || !reachesTeam(caller, owner.row.team)) throw noSuchSource(sourceId);
      const { key: source, copy: before } = await this.answersOf(tx, owner.row);
      const [copy, storedId] = [before + 1, JSON.stringify(PREFIX + id)];
      const { affected } = await tx.delete(RecordRow, { source, id: storedId });
      if (answer) {
        const item = { content: { title: answer.question.trim(), text: answer.text.trim(), fields: {} } };
        const { hash, content } = new RecordIds().pack(item) as PackedRecord;
        await tx.insert(RecordRow, {
          source,
          sync: copy,
          id: storedId,
          hash,
          content,
          bytes: Buffer.byteLength(content),
        });
      } else if (!affected) throw noSuchAnswer(id);
      const rows = await tx.find(RecordRow, {
        select: { key: true },
        where: { source },
        order: { key: 'ASC' },
      });
      if (rows.length > MAX_ANSWERS)
        throw new Problem('conflict', because('source.too_many_answers', { limit: MAX_ANSWERS }));
      const recordKeys = packKeys(Float64Array.from(rows, ({ key }) => Number(key)));
      await tx.insert(CopyRow, { source, sync: copy, recordKeys });
      await tx.update(SourceRow, { key: source }, { copy, lastSync: copy, recordCount: rows.length });
      const name = `${sourceId}/${id}`;
      const type = answer ? 'wakil.config.saved' : 'wakil.config.deleted';
      const data = {
        kind: 'answer',
        id: name,
        actor: actorOf(caller),
        team: owner.row.definition.team,
      } as const;
      emit({ stream: 'config', type, subject: `answer/${name}`, data });
    });
  }

  /** The source's own row is the lock. This gives the row of its answers, which it makes if there is none. */
  private async answersOf(tx: EntityManager, owner: SourceRow): Promise<SourceRow> {
    if (!owner.lastSync) throw new Problem('conflict', because('source.live_has_no_answers'));
    const id = answersIdOf(owner.id as string);
    if (!(await tx.existsBy(SourceRow, { id })))
      await tx.insert(SourceRow, { id, definition: { name: id, request: { url: '' } } });
    return tx.findOneByOrFail(SourceRow, { id });
  }
}
