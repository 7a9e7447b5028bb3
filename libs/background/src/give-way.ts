/** A request takes about this many rounds of the event loop: to arrive, call out, commit and reply. */
const ROUNDS = 8;

const waiting: (() => void)[] = [];
let isPacing = false;

function nextRound(roundsLeft: number): void {
  if (roundsLeft) setImmediate(nextRound, roundsLeft - 1);
  else {
    const goOn = waiting.shift();
    isPacing = Boolean(goOn);
    goOn?.();
    if (isPacing) setImmediate(nextRound, ROUNDS - 1);
  }
}

/**
 * Await it before a costly step that many may want at once. They go on in order and a few rounds apart, so a cheap
 * request waits for about one such step and not for all of them. A round with nothing else to do takes microseconds.
 */
export const giveWay = (): Promise<void> =>
  new Promise((resolve) => {
    waiting.push(resolve);
    if (!isPacing) nextRound(0);
  });
