import type { ChatRun } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';

/** JSON text, cut between characters and marked where it is past the limit. */
export function forModel(value: unknown, maxBytes: number): string {
  const text = stringifyJson(value);
  const size = Buffer.byteLength(text);
  if (size <= maxBytes) return text;
  const mark = `\n[Cut: this is only the start of ${size} bytes.]`;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, maxBytes - mark.length)));
  return text.slice(0, read) + mark;
}

const UNKNOWN =
  'It may have taken effect. Do not say that it failed, and do not run it again. Ask the visitor to check.';
const CANCELLED = 'The visitor cancelled it, so nothing was done. Do not run it again unless they ask.';

/** The result comes last, so that a cut never takes the status. */
export function outcomeOf({ status, httpStatus, error, outcomeUnknown, result }: ChatRun): object {
  if (outcomeUnknown) return { status: 'outcome unknown', note: UNKNOWN };
  return status === 'cancelled' && !error
    ? { status, note: CANCELLED }
    : { status, httpStatus, error, result };
}
