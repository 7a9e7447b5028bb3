import type { Messenger, Misbehaviour, Person, Shown } from '@wakil/messenger-stand-ins';
import type { Form } from '../forms';
import { GIFT_AMOUNT } from './bank';
import type { Dice } from './dice';
import type { Chat, Seen } from './evidence';

const TAKEN: Misbehaviour[] = ['rateLimit', 'errorAfter', 'dropAfter'];
/** On WhatsApp, each of these holds its chat up for half a minute. */
const NOT_TAKEN: Misbehaviour[] = ['errorBefore', 'dropBefore'];
const ANSWER_MS = 5000;

/** Somebody on LINE or WhatsApp who writes in bursts and presses twice, on a platform that repeats itself and fails. */
export class Chatter {
  private readonly person: Person;
  private readonly chat: Chat;
  private readonly events: unknown[] = [];

  constructor(
    private readonly name: string,
    private readonly platform: Messenger,
    private readonly seen: Seen,
    private readonly form: Form,
  ) {
    this.person = platform.person();
    this.chat = { name, said: [], shown: this.person.seen };
    seen.chats.push(this.chat);
  }

  async act(dice: Dice): Promise<void> {
    const mishaps = this.form.short ? TAKEN : [...TAKEN, ...NOT_TAKEN];
    const mishap = mishaps[dice(6 * mishaps.length)];
    if (mishap) this.platform.misbehave(mishap, { to: this.person.id });
    const old = this.events[dice(2 * this.events.length + 1)];
    if (old) await this.platform.deliver(old);
    if (dice(3) === 0) return this.give(dice(2) === 0);
    for (let more = dice(3); more > 0; more--) await this.say('note');
    await this.person.until(await this.say('note'), ANSWER_MS);
  }

  private async give(twice: boolean): Promise<void> {
    const ref = await this.say('gift');
    const card = await this.person.until(new RegExp(`(?<!Heard |Gave )${ref}`), ANSWER_MS);
    this.seen.yeses.push({ action: 'transfer', ref, user: '', amount: GIFT_AMOUNT, at: performance.now() });
    await this.confirm(card);
    if (twice) await this.confirm(card);
  }

  private async confirm(card: Shown): Promise<void> {
    this.events.push(await this.person.press('Confirm', card));
  }

  /** Each message is one word that no other message is, or begins with. */
  private async say(kind: 'note' | 'gift'): Promise<string> {
    const text = `${kind}${this.chat.said.length}${this.name}`;
    this.chat.said.push(text);
    this.events.push(await this.person.say(text));
    return text;
  }
}
