import { Injectable, Logger } from '@nestjs/common';
import { BackgroundJob, describeError } from '@wakil/background';
import { Replica } from '@wakil/service';
import { DueChats } from '../../storage/chat-queue';
import { ChatStore } from './chat-store';
import { replyTokenOf } from './delivery-rules';
import { Hearing } from './hearing';
import { Sender } from './sender';
import type { ReplyToken } from './work';

const AT_ONCE = 200;
const EVERY_MS = 250;
/** With no channel, only what a removed one has left behind can become due. */
const IDLE_EVERY_MS = 5000;

/** Works through each due chat: it sends what is queued, hears the next event, and so on until neither is due. */
@Injectable()
export class ChatWorker extends BackgroundJob {
  private readonly underWay = new Set<Promise<void>>();

  constructor(
    private readonly store: ChatStore,
    private readonly hearing: Hearing,
    private readonly sender: Sender,
    private readonly replica: Replica,
    dueChats: DueChats,
  ) {
    super('Chats');
    dueChats.wake = () => this.loop.wake();
  }

  override async onModuleDestroy(): Promise<void> {
    await super.onModuleDestroy();
    await Promise.all(this.underWay);
  }

  protected async step(): Promise<number> {
    const room = AT_ONCE - this.underWay.size;
    const { rows, lease } = room ? await this.store.claimDue(room) : { rows: [], lease: '' };
    for (const { id } of rows) {
      const serving = this.serve(id, lease)
        // The lease then runs out, and the chat is taken up again.
        .catch((error: unknown) => Logger.warn(`Chat ${id} was left: ${describeError(error)}`, 'Chats'))
        .finally(() => {
          this.store.stopRenewing(id, lease);
          if (this.underWay.size === AT_ONCE) this.loop.wake();
          this.underWay.delete(serving);
        });
      this.underWay.add(serving);
    }
    return this.replica.someAgent(({ channels }) => !!channels?.length) ? EVERY_MS : IDLE_EVERY_MS;
  }

  private async serve(id: string, lease: string): Promise<void> {
    let token: ReplyToken | undefined;
    for (let work; (work = await this.store.next(id, lease));) {
      const { chat, arrival, delivery } = work;
      const waits = [arrival?.inMs ?? [], delivery?.inMs ?? []].flat();
      if (this.stopping.aborted || waits.every((inMs) => inMs > 0)) {
        if (await this.store.release(chat, lease, waits.length ? Math.min(...waits) : undefined))
          this.loop.wake();
        return;
      }
      // Word that a number was given up reopens its window, and must be heard before held messages go out.
      const hasMoved = arrival?.content.kind === 'moved' && arrival.inMs <= 0;
      if (delivery && delivery.inMs <= 0 && !hasMoved) {
        await this.sender.send(chat, delivery, token);
        token = undefined;
      } else if (arrival) {
        await this.hearing.hear(chat, arrival);
        token = replyTokenOf(arrival);
      }
    }
  }
}
