const waiting: (() => void)[] = [];

function letOneGo(): void {
  waiting.shift()?.();
  if (waiting.length) setImmediate(letOneGo);
}

/**
 * Await it before a costly step that many may want at once. One caller goes on in each round of the event loop,
 * in order, so a cheap request waits for a few such steps and not for all of them.
 */
export const giveWay = (): Promise<void> =>
  new Promise((resolve) => {
    if (waiting.push(resolve) === 1) setImmediate(letOneGo);
  });
