// A message between processes is copied several times in one go. So a file's bytes travel in parts, and requests go on in between.
import type { ChildProcess } from 'node:child_process';

const PART_BYTES = 1024 * 1024;

interface Part<Head> {
  /** In the last part. */
  head?: Head;
  bytes: Uint8Array;
  start: number;
  total: number;
}

export async function sendInParts(
  to: ChildProcess | NodeJS.Process,
  head: object,
  bytes: Uint8Array = Buffer.alloc(0),
): Promise<void> {
  const send = (part: Part<object>) =>
    new Promise<void>((resolve, reject) =>
      (to as ChildProcess).send(part, (error) => (error ? reject(error) : resolve())),
    );
  const total = bytes.length;
  let start = 0;
  for (; start + PART_BYTES < total; start += PART_BYTES)
    await send({ bytes: bytes.subarray(start, start + PART_BYTES), start, total });
  await send({ head, bytes: bytes.subarray(start), start, total });
}

/** A listener for the messages of `sendInParts`. */
export function gatherParts<Head>(onWhole: (head: Head, bytes: Buffer) => void): (part: Part<Head>) => void {
  let whole: Buffer | undefined;
  return ({ head, bytes, start, total }) => {
    // Outside Node's pool, so that it can be moved to a thread.
    const gathered = whole ?? Buffer.allocUnsafeSlow(total);
    gathered.set(bytes, start);
    whole = head ? undefined : gathered;
    if (head) onWhole(head, gathered);
  };
}
