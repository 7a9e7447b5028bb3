import { CATALOGUES, type Language } from '@wakil/phrases';

/** Every error code. A refusal has its HTTP status; a code with none is only ever a run's or a sync's error. */
export const ERROR_CODES = {
  invalid_request: { status: 400, title: 'The request is not valid' },
  unauthenticated: { status: 401, title: 'A valid key or session token is needed' },
  login_failed: { status: 401, title: 'The login was not accepted' },
  second_step_required: { status: 401, title: 'The login needs its second step' },
  forbidden: { status: 403, title: 'This caller may not do that' },
  not_found: { status: 404, title: 'There is no such thing' },
  not_published: { status: 404, title: 'The agent has no published version' },
  conflict: { status: 409, title: 'That cannot be done in the present state' },
  action_stopped: { status: 409, title: 'A builder has stopped the action' },
  idempotency_conflict: { status: 409, title: 'The Idempotency-Key was used for another request' },
  request_too_large: { status: 413, title: 'The request is too large' },
  unsupported_media_type: { status: 415, title: 'The body must be JSON' },
  invalid_arguments: { status: 422, title: 'The arguments do not fit the action' },
  invalid_definition: { status: 422, title: 'The definition has faults' },
  rate_limited: { status: 429, title: 'Too many attempts' },
  internal_error: { status: 500, title: 'Wakil failed' },
  upstream_failed: { status: 502, title: 'The API did not give a usable answer' },
  unavailable: { status: 503, title: 'A part of Wakil is not answering' },

  host_not_allowed: { title: 'The host is not an allowed one' },
  address_not_allowed: { title: 'The address is private, or the URL is not HTTPS' },
  secret_unavailable: { title: 'A secret is missing, or was saved for other hosts' },
  token_failed: { title: 'No access token could be got for an OAuth secret' },
  context_missing: { title: "The visitor's context lacks a field that the action needs" },
  unsendable_value: { title: 'A value cannot be sent in the place where it is used' },
  connection_failed: { title: 'The API could not be reached' },
  timeout: { title: 'The API did not answer in time' },
  bad_redirect: { title: 'A redirect could not be followed' },
  reply_too_large: { title: 'The reply is past the size limit' },
  unreadable_reply: { title: 'The reply could not be decoded' },
  condition_failed: { title: 'The reply does not meet a success condition' },
  interrupted: { title: 'Wakil stopped before the work ended' },
  expired: { title: 'Nobody answered the waiting run in time' },
  session_expired: { title: 'The session expired, and the visitor must log in again' },
  refresh_failed: { title: "The visitor's token could not be refreshed just now" },
  token_rejected: { title: 'The API refused a token that was just refreshed' },
  logged_out: { title: 'The visitor logged out' },
  rule_refused: { title: "One of the action's rules or limits refused the run" },
  approval_rejected: { title: 'An operator rejected the run' },
  approval_expired: { title: 'No operator approved the run in time' },
  unsettled: { title: 'The API has not said how the write ended' },
  settled_as_failed: { title: 'The write turned out to have had no effect' },
  page_function_unknown: { title: 'The page has registered no function of that name' },
  page_function_failed: { title: "The page's function threw" },
  page_result_invalid: { title: "The page's function returned something that is not JSON" },
  page_timeout: { title: "The page's function did not answer in time" },
  cannot_evaluate: { title: "A flow's text could not be filled, or its condition not evaluated" },
  mocked_error: { title: "A preview's mock failed the run" },
  model_not_set: { title: 'No model is set' },
  model_failed: { title: 'The model did not give a usable answer' },
  model_timeout: { title: 'The model did not answer in time' },
  model_cannot_call_tools: { title: 'The model cannot call tools' },
  model_cut_off: { title: "The model's answer was cut off" },
  model_context_full: { title: "The prompt does not fit the model's context" },
  ungrounded_argument: { title: 'The model passed an id that nobody gave it' },
  daily_cap_reached: { title: 'The agent has used its tokens for the day' },
  no_records: { title: 'No records were found in the reply' },
  sync_limit: { title: 'The source is past the limit on pages or records' },
  sync_held: { title: 'The sync may not have seen the whole source, and waits to be accepted' },
} as const satisfies Record<string, { status?: number; title: string }>;

export type ErrorCode = keyof typeof ERROR_CODES;
export type ProblemCode = {
  [Code in ErrorCode]: (typeof ERROR_CODES)[Code] extends { status: number } ? Code : never;
}[ErrorCode];

export const errorTitle = (code: ErrorCode, language: Language = 'en'): string =>
  CATALOGUES[language].titles?.[code] ?? ERROR_CODES[code].title;
