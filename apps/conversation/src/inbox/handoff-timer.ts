import { Injectable, Logger } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { BackgroundJob, describeError } from '@wakil/background';
import { setTimeout } from 'node:timers/promises';
import { In, LessThanOrEqual, Not, Repository } from 'typeorm';
import { Changes } from '../changes/changes';
import { ConversationRow } from '../storage/conversation.entity';
import { Turns } from '../turns/turns';

const EVERY_MS = 1000;
const AT_ONCE = 50;
const RETRY_MS = 5000;

/** Lets the agent go on where no person has come in time. Every replica looks, and the first to get the lease does it. */
@Injectable()
export class HandoffTimer extends BackgroundJob {
  private readonly underWay = new Set<string>();

  constructor(
    @InjectRepository(ConversationRow) private readonly conversations: Repository<ConversationRow>,
    private readonly turns: Turns,
    private readonly changes: Changes,
  ) {
    super('Hand-off timer');
  }

  protected async step(): Promise<number> {
    const due = await this.conversations.find({
      select: { id: true },
      where: { waitUntil: LessThanOrEqual(new Date()), id: Not(In([...this.underWay])) },
      order: { waitUntil: 'ASC' },
      take: AT_ONCE,
    });
    // None is waited for, since the branch that it takes may ask a slow model.
    for (const { id } of due) void this.goOn(id);
    return EVERY_MS;
  }

  private async goOn(id: string): Promise<void> {
    this.underWay.add(id);
    try {
      await this.turns.takeUnprompted(id, { kind: 'timer' });
      this.changes.lookNow();
    } catch (error) {
      Logger.warn(`Conversation ${id} could not go on: ${describeError(error)}`, 'Hand-off timer');
      await setTimeout(RETRY_MS, undefined, { ref: false });
    }
    this.underWay.delete(id);
  }
}
