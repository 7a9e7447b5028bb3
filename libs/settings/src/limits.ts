import type { Variables } from './variables';

const MB = 1024 * 1024;

/** Each limit's variable and default. */
const LIMITS = {
  actionTimeoutMs: ['WAKIL_ACTION_TIMEOUT_MS', 5000],
  maxTimeoutMs: ['WAKIL_MAX_TIMEOUT_MS', 60_000],
  replyBytes: ['WAKIL_MAX_REPLY_BYTES', 5 * MB],
  requestBytes: ['WAKIL_MAX_REQUEST_BYTES', MB],
  agentBytes: ['WAKIL_MAX_AGENT_BYTES', 20 * MB],
  nesting: ['WAKIL_MAX_NESTING', 100],
  syncPageBytes: ['WAKIL_MAX_SYNC_PAGE_BYTES', 100 * MB],
  uploadBytes: ['WAKIL_MAX_UPLOAD_BYTES', 20 * MB],
  readFileMs: ['WAKIL_READ_FILE_MS', 60_000],
  readFileBytes: ['WAKIL_READ_FILE_BYTES', 1024 * MB],
  syncPages: ['WAKIL_MAX_SYNC_PAGES', 10_000],
  sourceRecords: ['WAKIL_MAX_SOURCE_RECORDS', 1_000_000],
  waitMs: ['WAKIL_MAX_WAIT_MS', 10 * 60_000],
  channelBytes: ['WAKIL_MAX_CHANNEL_BYTES', 4 * MB],
  reportWaitMs: ['WAKIL_REPORT_WAIT_MS', 30_000],
  messageLength: ['WAKIL_MAX_MESSAGE_LENGTH', 8000],
  messagesPerMinute: ['WAKIL_MAX_MESSAGES_PER_MINUTE', 30],
  visitorArgsBytes: ['WAKIL_MAX_VISITOR_ARGS_BYTES', 64 * 1024],
  requestsPerMinute: ['WAKIL_MAX_REQUESTS_PER_MINUTE', 300],
  runsAtOnce: ['WAKIL_MAX_RUNS_AT_ONCE', 128],
  sentBytesPerHour: ['WAKIL_MAX_SENT_BYTES_PER_HOUR', 2 * MB],
  resultBytesPerHour: ['WAKIL_MAX_RESULT_BYTES_PER_HOUR', 50 * MB],
  sessionsPerAddress: ['WAKIL_SESSIONS_PER_ADDRESS', 10],
  modelTimeoutMs: ['WAKIL_MODEL_TIMEOUT_MS', 30_000],
  modelResultBytes: ['WAKIL_MAX_MODEL_RESULT_BYTES', 16_000],
  keptRunDays: ['WAKIL_KEEP_RUNS_DAYS', 30],
  idleSessionDays: ['WAKIL_IDLE_SESSION_DAYS', 30],
  webhookTimeoutMs: ['WAKIL_WEBHOOK_TIMEOUT_MS', 15_000],
  webhookAttempts: ['WAKIL_WEBHOOK_ATTEMPTS', 20],
  keptDeliveryDays: ['WAKIL_KEEP_WEBHOOK_HISTORY_DAYS', 30],
  dailyTokens: ['WAKIL_DAILY_TOKENS', 10_000_000],
  sessionsPerMinute: ['WAKIL_MAX_SESSIONS_PER_MINUTE', 30],
  signInMs: ['WAKIL_SIGN_IN_MS', 12 * 3_600_000],
  failedLogins: ['WAKIL_MAX_FAILED_LOGINS', 5],
  failedLoginsPerAddress: ['WAKIL_MAX_FAILED_LOGINS_PER_ADDRESS', 20],
} as const;

export type Limits = Record<keyof typeof LIMITS, number>;

export const readLimits = (variables: Variables): Limits =>
  Object.fromEntries(
    Object.entries(LIMITS).map(([limit, [name, fallback]]) => [
      limit,
      variables.whole(name, 1, 2 ** 31 - 1) ?? fallback,
    ]),
  ) as Limits;
