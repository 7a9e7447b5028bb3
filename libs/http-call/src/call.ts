import type { ErrorCode, Failure, OpenSecret } from '@wakil/contracts';
import type { Json, JsonObject } from '@wakil/json';
import { type Reason, wordReason } from '@wakil/phrases';

export type ReplyHeaders = Record<string, string | string[] | undefined>;
export type Format = 'json' | 'xml' | 'text';

export interface CallInput {
  /** Already through `checkArgs`. */
  args: JsonObject;
  /** The visitor's whole context, so that a token is masked even where this call does not send it. */
  context?: JsonObject;
  secret(name: string): OpenSecret | undefined;
  allowedHosts: string[];
  /** Sent as Idempotency-Key on writes. */
  idempotencyKey?: string;
  maxBytes?: number;
  /** Used when the request names none. */
  timeoutMs?: number;
  /** A later page of a sync: its URL, on the call's own origin, or query pairs to set. */
  page?: { url?: string; query?: Record<string, string> };
}

export interface CallOutcome {
  status: 'completed' | 'error' | 'timeout';
  httpStatus?: number;
  /** Not masked: never show them. */
  headers?: ReplyHeaders;
  format?: Format;
  /** Decoded and not masked: never show it. */
  reply?: Json;
  /** The picked fields, masked. A failed reply has one too. */
  result?: Json;
  durationMs: number;
  error?: Failure;
  /** What the error's message says, masked in the same way. */
  reason?: Reason;
  /** A write that may or may not have taken effect. */
  outcomeUnknown?: boolean;
  /** Whether any request left. */
  sent: boolean;
}

/** An expected failure, on its way to becoming an outcome's error. */
export class CallError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly reason: Reason,
    /** Trying a read again may help. */
    readonly transient = false,
  ) {
    super(wordReason(reason));
  }
}

export function headerOf(headers: ReplyHeaders, name: string): string | undefined {
  const value = headers[name];
  return Array.isArray(value) ? value.join(', ') : value;
}
