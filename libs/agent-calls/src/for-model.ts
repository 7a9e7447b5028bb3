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
const FOR_APPROVAL =
  'A member of staff must approve it, which can take days. Nothing has been done yet. Say so, and do not run it again.';
const UNDER_WAY =
  'It was sent, and its outcome is not known yet. Do not say that it is done or that it failed, and do not run it again.';
const ACCEPTED =
  'The request was received, and may not be carried out yet. Say "accepted", and never "done".';
const REFUSED =
  "The company's rules refuse it, and nothing was done. Give the visitor the message, and seek no way round it.";

/** The result comes last, so that a cut never takes the status. `visitor` is visible context that is new to the model. */
export function outcomeOf(
  { status, waitingFor, httpStatus, error, outcomeUnknown, accepted, result }: ChatRun,
  visitor?: object,
): object {
  if (waitingFor === 'approval') return { status: 'waiting for approval', note: FOR_APPROVAL, visitor };
  if (waitingFor === 'result')
    return { status: 'under way', note: UNDER_WAY, visitor, result: accepted && result };
  if (accepted) return { status: 'accepted', note: ACCEPTED, visitor, result };
  if (error?.code === 'rule_refused') return { status: 'refused', note: REFUSED, error, visitor };
  if (outcomeUnknown) return { status: 'outcome unknown', note: UNKNOWN, visitor };
  return status === 'cancelled' && !error
    ? { status, note: CANCELLED, visitor }
    : { status, httpStatus, error, visitor, result };
}
