import type { Skipped } from '@wakil/contracts';
import { because, type Reason, wordReason } from '@wakil/phrases';

const MAX_NOTES = 20;

/** The pages that a sync or a Test has left out, and why. */
export class Skips {
  readonly causes: Reason[] = [];
  private count = 0;

  add(cause: Reason, address?: string): void {
    const reason = address ? because('general.at_path', { path: address.slice(0, 300), cause }) : cause;
    if (++this.count <= MAX_NOTES) this.causes.push(reason);
  }

  get summary(): Skipped | undefined {
    const notes = this.causes.map((cause) => wordReason(cause));
    return this.count ? { count: this.count, notes, reasons: this.causes } : undefined;
  }
}
