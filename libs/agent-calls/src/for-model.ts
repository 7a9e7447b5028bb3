import type { ChatRun } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';

/** The text, cut between characters and marked where it is past the limit. */
export function cutForModel(text: string, maxBytes: number): string {
  const size = Buffer.byteLength(text);
  if (size <= maxBytes) return text;
  const mark = `\n[Cut: this is only the start of ${size} bytes.]`;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, maxBytes - mark.length)));
  return text.slice(0, read) + mark;
}

export const forModel = (value: unknown, maxBytes: number): string =>
  cutForModel(stringifyJson(value), maxBytes);

const UNKNOWN =
  'It may have taken effect. Do not say that it failed, and do not run it again. Ask the visitor to check.';
const CANCELLED = 'The visitor cancelled it, so nothing was done. Do not run it again unless they ask.';

/** The result comes last, so that a cut never takes the status. `visitor` is visible context that is new to the model. */
export function outcomeOf(
  { status, httpStatus, error, outcomeUnknown, result }: ChatRun,
  visitor?: object,
): object {
  if (outcomeUnknown) return { status: 'outcome unknown', note: UNKNOWN, visitor };
  return status === 'cancelled' && !error
    ? { status, note: CANCELLED, visitor }
    : { status, httpStatus, error, visitor, result };
}
