import { Problem } from '@wakil/contracts';
import type { List } from '../records/read-list';
import type { Fetch } from './fetch-records';
import { patiently } from './patiently';
import { SyncFailure } from './sync-failure';

// A 500 may be how an API refuses such a request, but these say nothing about it.
const isPassing = (status?: number) => !status || status === 429 || status > 500;

/** What an API gives when asked for no page, or else for page 0. Undefined if it gives a list for neither. */
export async function fetchFirstPage(
  { sender, reader, signal }: Fetch,
  param: string,
): Promise<List | undefined> {
  for (const address of [undefined, { query: { [param]: '0' } }]) {
    let outcome;
    try {
      outcome = await patiently(() => sender.send(address), signal);
      return reader.list(outcome);
    } catch (error) {
      if (!(error instanceof SyncFailure || error instanceof Problem)) throw error;
      if (outcome && isPassing(outcome.httpStatus))
        throw new SyncFailure(
          error.code,
          `asking for the first page's number: ${error.message}; set pagination.start to 0 or 1`,
        );
    }
  }
  return undefined;
}
