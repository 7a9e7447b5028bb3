import { isJsonObject, type Json, textOf } from '@wakil/json';
import { wordsOf } from '@wakil/placeholders';
import type { Unmet } from '../conditions/success';
import type { Decoded } from '../replies/decode-reply';
import { DONE, NO, NOT_OVER, NO_ANSWER } from './outcome-words';

const OF_AN_ERROR = /(^|_)(err|errors?|fault|fail(ed|ure)?)(_|$)/;
const OF_A_VERDICT =
  /(^|_)(ok|success(ful)?|succeeded|sukses|status|result|accepted|approved|valid|allowed)$|^$/;
const OF_A_COMPLAINT = /error|message|msg|code|reason|detail/i;
const OF_A_CODE = /(code|cd|status|result|errno|rc|ret|kode)$/;
/** HTTP's 2xx, 408 and 5xx, also at the start of a SNAP code, and ISO 8583's "in progress" and "too late". */
const OPEN_CODE = /^((2\d\d|408|5\d\d)(\d{4})?|09|68)$/;
const MAX_WORDS = 200;

const wordsIn = (value: Json) => wordsOf(textOf(value).slice(0, MAX_WORDS));

function refuses(seen: Json | undefined, { name, comparison, expected }: Unmet, isText: boolean): boolean {
  if (seen === undefined || seen === null) return false;
  const [field, words] = [wordsOf(name), wordsIn(seen)];
  if (NO_ANSWER.test(words)) return false;
  // The builder named this very value as a failure.
  if (comparison === 'differs') return !NOT_OVER.test(words);
  if (comparison === 'equals' && /^\d+$/.test(words) && Number(words) === Number(textOf(expected)))
    return false;
  if (!words || (comparison === 'equals' && textOf(seen).toLowerCase() === textOf(expected).toLowerCase()))
    return false;
  // Text may be anybody's error page, so only its first word can be the API's answer.
  if (isText) return !/[<{]/.test(textOf(seen)) && NO.exec(words)?.index === 0 && !NOT_OVER.test(words);
  if (OF_AN_ERROR.test(field)) return !/^(0+|false|none|ok)$/.test(words) && !OPEN_CODE.test(words);
  if (Array.isArray(seen) || isJsonObject(seen)) return comparison === 'exists';
  if (NOT_OVER.test(words) || DONE.test(words)) return false;
  if (comparison === 'exists') return true;
  if (words === 'false') return OF_A_VERDICT.test(field);
  if (/^[a-z]{0,4}_?\d[\d_]*$/.test(words))
    return words === '0' || ((OF_A_CODE.test(field) || OF_A_VERDICT.test(field)) && !OPEN_CODE.test(words));
  // Where "cancelled" is the hoped-for answer, "canceled" is no refusal.
  return NO.test(words) && !NO.test(wordsIn(expected));
}

/** As in `{"ok": false, "state": "pending"}`, or an error that is only somebody else's timeout. */
export function leavesOpen(reply: Json, depth = 2): boolean {
  if (!isJsonObject(reply)) return false;
  return Object.entries(reply).some(([name, value]) => {
    if (Array.isArray(value) && /error/i.test(name))
      return value.some((error) => !Array.isArray(error) && leavesOpen({ error }, depth));
    if (typeof value !== 'string') return depth > 0 && leavesOpen(value, depth - 1);
    if (/(status|state)$/i.test(name) && NOT_OVER.test(wordsIn(value))) return true;
    if (/message|msg/i.test(name) && NOT_OVER.exec(wordsIn(value))?.index === 0) return true;
    return /status|state|message|msg|error|reason|code/i.test(name) && NO_ANSWER.test(wordsIn(value));
  });
}

/** As in `{"success": false}` or `{"error": "No funds"}`, with nothing beside it that could be a receipt. */
export function isOnlyAnError(reply: Json): boolean {
  if (!isJsonObject(reply)) return false;
  const { success, ok, error, errors } = reply;
  const hasError = [error ?? errors ?? []].flat().some(Boolean);
  return (
    success === false ||
    ok === false ||
    (hasError && Object.keys(reply).every((name) => OF_A_COMPLAINT.test(name)))
  );
}

/** Whether a reply that missed its success conditions is a clear refusal. */
export function saysNo(unmet: Unmet[], { reply, format }: Decoded): boolean {
  const isRefused = (one: Unmet) =>
    !one.partly && one.seen.every((seen) => refuses(seen, one, format === 'text'));
  const foundNothing = unmet.length > 0 && unmet.every(({ seen }) => seen[0] === undefined);
  return (unmet.some(isRefused) || (foundNothing && isOnlyAnError(reply))) && !leavesOpen(reply);
}

/** A 409 or a 424 may be about the same write, sent before or under way further on. */
export function leavesDoubt(status: number, { reply }: Decoded): boolean {
  if (status !== 409 && status !== 424) return false;
  const words = wordsIn(reply);
  return NO_ANSWER.test(words) || /in_progress|status_success/.test(words);
}
