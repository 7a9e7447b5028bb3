import { setTimeout } from 'node:timers/promises';

// SQLSTATE classes for a lost connection, a conflict worth retrying, no resources, a shutdown, a failing
// disk, and a server that has become read-only; then the socket's own errors.
const PASSING_CODE =
  /^(08...|40...|53...|57P0.|58...|25006|E(CONN[A-Z]+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN))$/;
// pg and TypeORM give these no code.
const PASSING_MESSAGE =
  /^Connection terminated|timeout exceeded when trying to connect|is not queryable|Query runner already released/;

/** Whether an error is the database's state and not the statement's fault, so that a later try may work. */
export const isOutage = (error: unknown): boolean =>
  error instanceof Error &&
  (PASSING_CODE.test(String((error as NodeJS.ErrnoException).code)) || PASSING_MESSAGE.test(error.message));

/** Whether the database found one of its own files missing or corrupt. */
export const isDamage = (error: unknown): boolean =>
  error instanceof Error && /^(XX00[12]|58P01)$/.test(String((error as NodeJS.ErrnoException).code));

/** Tries a write again through an outage, until a time in epoch milliseconds. For what cannot be had again. */
export async function outlasting<T>(until: number, write: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await write();
    } catch (error) {
      if (!isOutage(error) || Date.now() > until) throw error;
      await setTimeout(250);
    }
  }
}
