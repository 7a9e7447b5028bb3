export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Doubles with each failure. Half of it is random, so that the visitors of a server that is back do not come at once. */
export const backoffMs = (failures: number, firstMs: number, longestMs = 30_000): number =>
  (Math.min(firstMs * 2 ** failures, longestMs) * (1 + Math.random())) / 2;
