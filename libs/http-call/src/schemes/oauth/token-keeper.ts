import { CallError } from '../../call';
import type { Issued } from './fetch-token';

const RENEWAL_PAUSE_MS = 1000;
const REMEMBERED = 3;

type Fetch = (timeoutMs: number) => Promise<Issued | CallError>;

/** Keeps one grant's access token, in memory only. Simultaneous calls share one request for it. */
export class TokenKeeper {
  /** The latest tokens. One that was replaced may still be valid, so it is still masked. */
  recent: string[] = [];
  private token?: { value: string; renewAt: number; usableUntil: number };
  private pending?: Promise<string | CallError>;

  constructor(private readonly fetch: Fetch) {}

  /** Near its end a token is renewed in the background, so a slow token server holds up no call. */
  get(timeoutMs: number): string | Promise<string | CallError> {
    const { token } = this;
    const now = performance.now();
    if (!token || now >= token.usableUntil) return this.renew(timeoutMs);
    if (now >= token.renewAt) {
      token.renewAt = now + RENEWAL_PAUSE_MS;
      void this.renew(timeoutMs);
    }
    return token.value;
  }

  /** Many calls may see one token refused. Only the first of them causes a renewal. */
  refused(value: string): void {
    if (this.token?.value === value) this.token = undefined;
  }

  private renew(timeoutMs: number): Promise<string | CallError> {
    return (this.pending ??= this.ask(timeoutMs).finally(() => (this.pending = undefined)));
  }

  private async ask(timeoutMs: number): Promise<string | CallError> {
    const asked = performance.now();
    const issued = await this.fetch(timeoutMs);
    if (issued instanceof CallError) return issued;
    const { value, lifeMs } = issued;
    const margin = Math.min(lifeMs / 10, 30_000);
    this.token = { value, renewAt: asked + lifeMs - 2 * margin, usableUntil: asked + lifeMs - margin };
    this.recent = [value, ...this.recent].slice(0, REMEMBERED);
    return value;
  }
}
