import { randomFillSync, randomInt } from 'node:crypto';
import { v7 } from 'uuid';

const RANDOM_BYTES = 16;
// Left to itself, uuid asks the system for each id's bytes, which costs ten times what the id does.
const pool = new Uint8Array(256 * RANDOM_BYTES);
let used = pool.length;
let [msecs, seq] = [0, 0];

/** A UUIDv7. Those of one process sort in the order in which they were made. */
export function newId(): string {
  if (used === pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  const now = Date.now();
  if (now > msecs) [msecs, seq] = [now, randomInt(2 ** 30)];
  return v7({ msecs, seq: seq++, random: pool.subarray(used, (used += RANDOM_BYTES)) });
}
