import { Injectable } from '@nestjs/common';
import { type Channel, Problem } from '@wakil/contracts';
import { PLATFORMS, type Sending, type Verdict } from '@wakil/messengers';
import { because } from '@wakil/phrases';
import { Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { channelIn } from './connection';
import { awaitsReport, isWindowClosed, outcomeOf, tokenFor } from './delivery-rules';
import { DeliveryStore } from './delivery-store';
import { PlatformCaller } from './platform-caller';
import type { Chat, OpenDelivery, ReplyToken } from './work';

/** Makes one try at the first message in a chat's queue, and stores what came of it. */
@Injectable()
export class Sender {
  constructor(
    private readonly store: DeliveryStore,
    private readonly caller: PlatformCaller,
    private readonly replica: Replica,
    private readonly settings: Settings,
  ) {}

  async send(chat: Chat, delivery: OpenDelivery, fresh: ReplyToken | undefined): Promise<void> {
    const platform = PLATFORMS[chat.type];
    const { hasRetryKeys } = platform;
    const { reportWaitMs } = this.settings.limits;
    const isClosed = isWindowClosed(chat, platform, Date.now());
    if (!hasRetryKeys && awaitsReport(delivery, { reportWaitMs, uptimeMs: performance.now() })) {
      const reason = because('channel.may_have_arrived');
      return this.store.note(delivery, { status: 'unsure', inMs: reportWaitMs, reason });
    }
    if (isClosed && !delivery.isTemplate) return this.hold(chat);

    const token = tokenFor(delivery, fresh, Date.now());
    if (!(await this.store.begin(delivery, token))) return;
    // The visitor has written meanwhile, and need not be asked to.
    if (delivery.isTemplate && !isClosed) return this.store.note(delivery, { status: 'sent' });
    const { key, messages } = delivery;
    const verdict = await this.verdictOn(chat, { to: chat.address, key, messages, replyToken: token?.value });
    if (verdict.kind !== 'closed')
      return this.store.note(
        delivery,
        outcomeOf(delivery, verdict, { hasRetryKeys, reportWaitMs, now: Date.now() }),
      );
    if (!delivery.isTemplate) return this.hold(chat);
    return this.store.note(delivery, { status: 'failed', reason: because('channel.window_closed') });
  }

  private hold(chat: Chat): Promise<void> {
    const channel = this.channelOf(chat);
    return this.store.hold(
      chat,
      channel instanceof Problem ? undefined : PLATFORMS[chat.type].reopening(channel),
    );
  }

  private async verdictOn(chat: Chat, sending: Sending): Promise<Verdict> {
    const channel = this.channelOf(chat);
    // The channel may be published again, or this replica may not know of it yet.
    if (channel instanceof Problem)
      return { kind: this.replica.isReplaced(chat) ? 'failed' : 'later', reason: channel.reason };
    const platform = PLATFORMS[chat.type];
    const called = await this.caller.call(channel, platform.request(channel, sending), chat.address);
    if ('answer' in called) return platform.judge(called.answer, sending);
    return { kind: called.hasLeft ? 'unknown' : 'later', reason: called.reason };
  }

  private channelOf(chat: Chat): Channel | Problem {
    try {
      return channelIn(this.replica, chat);
    } catch (error) {
      if (error instanceof Problem) return error;
      throw error;
    }
  }
}
