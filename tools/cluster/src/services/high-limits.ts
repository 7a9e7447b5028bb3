const MOST = String(2 ** 31 - 1);

/** For a load that a few sessions make on behalf of many visitors. Everything is still counted. */
export const HIGH_VISITOR_LIMITS = {
  WAKIL_MAX_MESSAGES_PER_MINUTE: MOST,
  WAKIL_MAX_REQUESTS_PER_MINUTE: MOST,
  WAKIL_MAX_RUNS_AT_ONCE: MOST,
  WAKIL_MAX_SENT_BYTES_PER_HOUR: MOST,
  WAKIL_MAX_RESULT_BYTES_PER_HOUR: MOST,
};
