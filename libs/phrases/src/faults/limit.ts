import type { Cause } from '../wording';

/** `per` is `session` or `address`, and `variable` sets the limit. */
interface VisitorLimit {
  limit: number;
  per: string;
  variable: string;
}

export const LIMIT_FAULTS = {
  'limit.new_sessions': ({ limit }: { limit: number }) => `${limit} new sessions a minute from one address`,
  'limit.messages': ({ limit }: { limit: number }) => `${limit} messages a minute`,
  'limit.reached': ({ limit, seconds }: { limit: Cause; seconds: number }) =>
    `The limit is ${limit}. Try again in ${seconds} s.`,
  'limit.requests': ({ limit, per, variable }: VisitorLimit) =>
    `${limit} requests a minute for one ${per} (${variable})`,
  'limit.sent': ({ limit, per, variable }: VisitorLimit) =>
    `${limit} KiB of arguments and messages an hour for one ${per} (${variable})`,
  'limit.results': ({ limit, per, variable }: VisitorLimit) =>
    `${limit} KiB of results an hour for one ${per} (${variable})`,
  'limit.args_too_large': ({ limit }: { limit: number }) =>
    `may have at most ${limit} bytes (WAKIL_MAX_VISITOR_ARGS_BYTES)`,
  'limit.runs_at_once': ({ limit }: { limit: number }) =>
    `The limit is ${limit} runs at once (WAKIL_MAX_RUNS_AT_ONCE). Try again.`,
};
