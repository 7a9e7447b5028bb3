import { LRUCache } from 'lru-cache';
import type { ModelFailure } from '../prompts/prompt';

const PASSED_OVER_MS = 60_000;

/** The models that this process has found down, so that each step need not find it out again. */
export class Outages {
  private readonly down = new LRUCache<string, { failure: ModelFailure; until: number }>({ max: 1000 });

  /** Why the model is to be passed over, if it is. Once a minute, one caller is let through to try it. */
  failureOf(id: string, now = Date.now()): ModelFailure | undefined {
    const outage = this.down.get(id);
    if (!outage || now < outage.until) return outage?.failure;
    outage.until = now + PASSED_OVER_MS;
    return undefined;
  }

  /** The provider's words are not kept, since they may quote one visitor and would be logged for others. */
  begin(id: string, { code, message, reason }: ModelFailure, now = Date.now()): void {
    this.down.set(id, { failure: { code, message, reason }, until: now + PASSED_OVER_MS });
  }

  end(id: string): void {
    this.down.delete(id);
  }
}
