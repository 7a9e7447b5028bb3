// A filter that holds a visitor's name or words travels in a header, since proxies log URLs.
import { because } from '@wakil/phrases';
import { faultAt, Problem } from '../problems/problem';

export const ACCOUNT_HEADER = 'Wakil-Account';
export const SEARCH_HEADER = 'Wakil-Search';

/** For a route's `headers`. */
export const ACCOUNT_FILTER = {
  [ACCOUNT_HEADER]: "Only those of this account name or JWT's subject, percent-encoded",
};

const MAX_LENGTH = 1000;

/** The text that the header of this name holds, if it was sent. */
export function readPrivateFilter(name: string, header: string | undefined): string | undefined {
  if (header === undefined) return undefined;
  const reason =
    name === ACCOUNT_HEADER ? because('conversation.bad_account') : because('conversation.bad_search');
  const refusal = Problem.of('invalid_request', [faultAt(name, reason)]);
  let text;
  try {
    text = decodeURIComponent(header);
  } catch {
    throw refusal;
  }
  if (/[^ -~]/.test(header) || !text.trim() || text.length > MAX_LENGTH) throw refusal;
  return text;
}
