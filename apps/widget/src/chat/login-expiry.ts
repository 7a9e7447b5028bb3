import type { VisitorSession } from './visitor-session';

/** A long timer would stand still while the computer sleeps. */
const CHECK_MS = 2000;
const MAX_RETRY_MS = 60_000;

/** Says when a login is due to end by itself, and again for as long as Wakil's clock has not got there. */
export class LoginExpiry {
  #endsAt = Infinity;
  #hasSaid = false;
  #timer?: number;

  constructor(
    private readonly visitorSession: VisitorSession,
    private readonly onDue: (isFirst: boolean) => void,
  ) {}

  async follow(isLoggedIn: boolean): Promise<void> {
    if (isLoggedIn) {
      const { endsAt } = await this.visitorSession.read();
      const time = endsAt ? new Date(endsAt).getTime() : Infinity;
      this.#hasSaid &&= time === this.#endsAt;
      this.#endsAt = time;
    } else if (this.#hasSaid) this.#endsAt = Infinity;
    this.#wait();
  }

  #wait(): void {
    clearTimeout(this.#timer);
    const left = this.#endsAt - Date.now();
    if (left === Infinity) return;
    const delay = this.#hasSaid ? Math.min(1000 - left, MAX_RETRY_MS) : Math.min(left, CHECK_MS);
    this.#timer = window.setTimeout(() => {
      if (Date.now() >= this.#endsAt) {
        this.onDue(!this.#hasSaid);
        this.#hasSaid = true;
      }
      this.#wait();
    }, delay);
  }
}
