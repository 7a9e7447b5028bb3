/** A request takes about eight rounds of the event loop: to arrive, call out, commit and reply. This leaves room for a slow one. */
const ROUNDS = 12;

const waiting = { begun: [] as (() => void)[], new: [] as (() => void)[] };
let isPacing = false;

function nextRound(roundsLeft: number): void {
  if (roundsLeft) setImmediate(nextRound, roundsLeft - 1);
  else {
    const goOn = waiting.begun.shift() ?? waiting.new.shift();
    isPacing = Boolean(goOn);
    goOn?.();
    if (isPacing) setImmediate(nextRound, ROUNDS - 1);
  }
}

/**
 * Await it before a costly step that many may want at once. They go on in order and a few rounds apart, so a cheap
 * request waits for about one such step and not for all of them. A round with nothing else to do takes microseconds.
 * A step of work that has begun goes before new work, so that it does not queue a second time.
 */
export const giveWay = (work: keyof typeof waiting = 'new'): Promise<void> =>
  new Promise((resolve) => {
    waiting[work].push(resolve);
    if (!isPacing) nextRound(0);
  });
