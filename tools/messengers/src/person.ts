import { EventEmitter, once } from 'node:events';
import type { Act, Dialect, Shown, ShownButton } from './dialect';

export interface ActOptions {
  /** When the platform says that it was done, in epoch milliseconds. */
  time?: number;
  /** Keeps the webhook back, for `deliver`. */
  hold?: boolean;
}

const WAIT_MS = 15_000;

/** Somebody with a phone. Each act gives its event, once the webhook has been acknowledged. */
export class Person {
  /** Every message that the phone has shown, in order. */
  readonly seen: Shown[] = [];
  private read = 0;
  private readonly changes = new EventEmitter();

  constructor(
    readonly id: string,
    /** A group that this person is in. `person(groupId).seen` is what has been said there. */
    readonly groupId: string,
    private readonly dialect: Dialect,
    private readonly deliver: (event: any) => Promise<void>,
  ) {}

  say = (text: string, options?: ActOptions) => this.act({ kind: 'text', text }, options);
  sendPicture = (options?: ActOptions & { caption?: string }) =>
    this.act({ kind: 'picture', caption: options?.caption }, options);
  sendVoice = (options?: ActOptions) => this.act({ kind: 'voice' }, options);
  follow = (options?: ActOptions) => this.act({ kind: 'follow' }, options);

  /** It mentions the bot, unless `mention` is false. */
  sayInGroup = (text: string, { mention = true, ...options }: ActOptions & { mention?: boolean } = {}) =>
    this.act({ kind: 'group', text, mention, groupId: this.groupId }, options);

  /** Presses the newest button with this label, or that of one message, which may be another person's. */
  async press(label: string, inMessage?: Shown, options?: ActOptions) {
    const buttons = (inMessage ? [inMessage] : this.seen.toReversed()).flatMap((message) => message.buttons);
    const says = (button: ShownButton) =>
      [button.label, button.detail, button.label.replace(/^\d+\. /, '')].includes(label);
    const button = buttons.find(says);
    if (!button) throw new Error(`No button says "${label}". The phone shows:\n${this.screen()}`);
    return this.act({ kind: 'press', button }, options);
  }

  /** Waits for the next message whose text, or one of whose buttons, matches. Those before it count as read. */
  async until(wanted: string | RegExp, waitMs = WAIT_MS): Promise<Shown> {
    const matches = (text: string) =>
      typeof wanted === 'string' ? text.includes(wanted) : text.search(wanted) >= 0;
    const isIt = ({ text, buttons }: Shown, at: number) =>
      at >= this.read && (matches(text) || buttons.some(({ label }) => matches(label)));
    const signal = AbortSignal.timeout(waitMs);
    while (!this.seen.some(isIt)) {
      if (signal.aborted)
        throw new Error(`No new message matches ${wanted}. The phone shows:\n${this.screen()}`);
      await once(this.changes, 'shown', { signal }).catch(() => undefined);
    }
    this.read = this.seen.findIndex(isIt) + 1;
    return this.seen[this.read - 1]!;
  }

  /** For the platform alone: LINE's reply tokens expire, and WhatsApp's window closes. */
  passDay = () => this.dialect.passDay(this.id);

  show(message: Shown): void {
    this.seen.push(message);
    this.changes.emit('shown');
  }

  private screen(): string {
    const line = ({ text, buttons }: Shown, at: number) =>
      `${at < this.read ? '   ' : 'new'} ${JSON.stringify(text)} ${buttons.map(({ label }) => `[${label}]`).join(' ')}`;
    return this.seen.map(line).join('\n');
  }

  private async act(act: Act, { time = Date.now(), hold = false }: ActOptions = {}) {
    const event = this.dialect.eventOf(this.id, act, time);
    if (!hold) await this.deliver(event);
    return event;
  }
}
