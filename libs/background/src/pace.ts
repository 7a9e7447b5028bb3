import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 5;

/** Lets requests through during long work: `if (pace.due) await pace.rest()`. */
export class Pace {
  private since = performance.now();

  constructor(private readonly signal?: AbortSignal) {}

  get due(): boolean {
    return performance.now() - this.since > SLICE_MS;
  }

  /** Throws if the work has been called off. */
  async rest(): Promise<void> {
    await setImmediate();
    this.signal?.throwIfAborted();
    this.since = performance.now();
  }
}

/** Does work that yields wherever it may pause, and lets requests through now and then. */
export async function inSlices<Result>(steps: Iterator<void, Result>): Promise<Result> {
  const pace = new Pace();
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (pace.due) await pace.rest();
  }
}
