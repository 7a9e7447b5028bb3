import {
  type ErrorCode,
  type Failure,
  type OpenSecret,
  reasonOf,
  type ShownRequest,
  type StoredCookie,
} from '@wakil/contracts';
import type { Json, JsonObject } from '@wakil/json';
import { quoted, type Reason, wordReason } from '@wakil/phrases';

export type ReplyHeaders = Record<string, string | string[] | undefined>;
export type Format = 'json' | 'xml' | 'text';

/** A body that the caller has read itself. */
export interface Converted {
  format: Format;
  /** What it holds, as the text of JSON. */
  json: Uint8Array;
}

/** Undefined leaves the body to be decoded as usual. `mask` hides the call's credentials in a text's bytes, and may take those away. */
export type Converter = (
  body: Buffer,
  contentType: string,
  mask: (bytes: Buffer) => Promise<Buffer>,
) => Promise<Converted | { refusal: Reason } | undefined>;

export interface CallInput {
  /** Already through `checkArgs`. */
  args: JsonObject;
  /** The visitor's whole context, so that a token is masked even where this call does not send it. */
  context?: JsonObject;
  secret(name: string): OpenSecret | undefined;
  allowedHosts: string[];
  /** It is `{{run.id}}`, and a write's Idempotency-Key. */
  runId?: string;
  /** The visitor's. They are masked in every call, and sent only with `usesCookies`. */
  cookies?: StoredCookie[];
  /** A `login` may lead to the login page. For a `member` that means that their session has ended. */
  usesCookies?: 'login' | 'member';
  /** For Test: gets the request as a builder may see it, before each send. */
  onRequest?: (shown: ShownRequest | undefined) => void;
  /** For Test: gets the reply's headers, masked. */
  onAnswer?: (headers: Record<string, string>) => void;
  /** For a sync: reads a 2xx reply that is a file, such as a PDF. What it gives is masked like any reply. */
  convert?: Converter;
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
  /** Those that its replies set or deleted. */
  cookies?: StoredCookie[];
  format?: Format;
  /** Decoded and not masked: never show it. */
  reply?: Json;
  /** The picked fields, masked. A failed reply has one too. */
  result?: Json;
  durationMs: number;
  error?: Failure;
  /** A write that may or may not have taken effect. */
  outcomeUnknown?: boolean;
  /** Whether any request left. */
  sent: boolean;
}

/** Why a call failed. */
export const causeOf = ({ error }: CallOutcome): Reason => (error ? reasonOf(error) : quoted(''));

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

export const isRedirect = (status: number) => [301, 302, 303, 307, 308].includes(status);
