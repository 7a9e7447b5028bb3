import { Injectable, Logger } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { BackgroundJob, describeError } from '@wakil/background';
import { setTimeout } from 'node:timers/promises';
import { In, MoreThan, Not, Repository } from 'typeorm';
import { Changes } from '../changes/changes';
import { ConversationRow } from '../storage/conversation.entity';
import { Turns } from '../turns/turns';

const EVERY_MS = 5000;
const AT_ONCE = 50;

/**
 * Takes a turn in each conversation one of whose deferred runs has moved. An event only marks the row, so a conversation
 * that is busy holds up no other, and a replica that dies loses nothing.
 */
@Injectable()
export class RunNews extends BackgroundJob {
  private readonly underWay = new Set<string>();

  constructor(
    @InjectRepository(ConversationRow) private readonly conversations: Repository<ConversationRow>,
    private readonly turns: Turns,
    private readonly changes: Changes,
  ) {
    super('News of runs');
  }

  async mark(ids: string[]): Promise<void> {
    await this.conversations.increment({ id: In(ids) }, 'movedRuns', 1);
    this.loop.wake();
  }

  protected async step(): Promise<number> {
    const room = AT_ONCE - this.underWay.size;
    const where = { movedRuns: MoreThan(0), id: Not(In([...this.underWay])) };
    const due = room
      ? await this.conversations.find({ select: { id: true, movedRuns: true }, where, take: room })
      : [];
    for (const row of due) void this.tell(row);
    return EVERY_MS;
  }

  private async tell({ id, movedRuns }: ConversationRow): Promise<void> {
    this.underWay.add(id);
    try {
      await this.turns.takeUnprompted(id, { kind: 'runsMoved' });
      this.changes.lookNow();
      // A mark that was made meanwhile stays.
      await this.conversations.update({ id, movedRuns }, { movedRuns: 0 });
    } catch (error) {
      Logger.warn(
        `Conversation ${id} could not be told of its runs: ${describeError(error)}`,
        'News of runs',
      );
      await setTimeout(EVERY_MS, undefined, { ref: false });
    }
    this.underWay.delete(id);
    this.loop.wake();
  }
}
