import { toFailure } from '@wakil/contracts';
import { stringifyJson } from '@wakil/json';
import { because, maskReason } from '@wakil/phrases';
import { CallError, type CallOutcome, headerOf, isRedirect } from '../call';
import type { Shortfall } from '../conditions/success';
import type { PreparedCall } from '../definition/prepare-call';
import type { Masker } from '../masking/masker';
import { resultOf } from '../masking/result-of';
import { type Decoded, decodeReply } from '../replies/decode-reply';
import { markAsXml } from '../replies/parse-xml';
import type { Answer } from '../sending/exchange';
import { graphQlErrors } from './graphql-errors';
import { leavesDoubt, saysNo } from './says-no';
import { snapFailure } from './snap-codes';

export type Verdict = Omit<CallOutcome, 'durationMs'>;
export type Judged = Pick<PreparedCall, 'isWrite' | 'isGraphQl' | 'success' | 'fields'>;

/** A gateway's ways to say that it stopped waiting. The API behind it may have gone on. */
const GAVE_UP = [408, 460, 499];

/** A 301, 302 or 303 is also how a form says "done". A 307 or 308 asks for the request to be made elsewhere. */
const refuses = (status: number) =>
  status === 307 || status === 308 || (status >= 400 && status < 500 && !GAVE_UP.includes(status));

export function decode(answer: Answer, maxNesting: number): Decoded | CallError {
  if (answer.error) return answer.error;
  try {
    const { body, headers, converted } = answer;
    if (!converted) return decodeReply(body, headerOf(headers, 'content-type') ?? '', maxNesting);
    const { buffer, byteOffset, length } = converted.json;
    const { reply } = decodeReply(Buffer.from(buffer, byteOffset, length), 'application/json', maxNesting);
    if (converted.format === 'xml') markAsXml(reply);
    return { format: converted.format, reply };
  } catch (error) {
    if (error instanceof CallError) return error;
    throw error;
  }
}

/** A write has failed only if it never left or the API clearly said no. Otherwise its outcome is unknown. */
export function judgeAnswer(call: Judged, answer: Answer, masker: Masker, maxNesting: number): Verdict {
  const { sent, status: httpStatus, headers } = answer;
  const verdict: Verdict = { status: 'completed', sent, httpStatus, headers };
  const statusFault = httpStatus === undefined ? undefined : call.success.statusFault(httpStatus);
  const fail = (
    code: CallError['code'],
    { index, reason }: Shortfall,
    saidNo = Boolean(statusFault) && refuses(httpStatus ?? 0),
  ): Verdict => {
    verdict.status = code === 'timeout' ? 'timeout' : 'error';
    if (call.isWrite && sent && !saidNo) verdict.outcomeUnknown = true;
    // A write that may have taken effect is never said to have failed.
    const label = verdict.outcomeUnknown ? 'success.not_met' : 'success.failed';
    const labelled = index === undefined ? reason : because(label, { index, cause: reason });
    verdict.error = toFailure(
      code,
      maskReason(labelled, (text) => masker.text(text)),
    );
    return verdict;
  };

  const decoded = decode(answer, maxNesting);
  if (decoded instanceof CallError) {
    if (!statusFault || answer.error) return fail(decoded.code, { reason: decoded.reason });
    const reason = because('general.several', { causes: [statusFault.reason, decoded.reason] });
    return fail('condition_failed', { ...statusFault, reason });
  }

  verdict.format = decoded.format;
  verdict.reply = decoded.reply;
  verdict.result = resultOf(decoded.reply, call.fields, masker);
  if (decoded.format === 'xml' && verdict.result !== decoded.reply) markAsXml(verdict.result);

  const status = httpStatus ?? 0;
  if (statusFault && isRedirect(status))
    return fail('bad_redirect', {
      ...statusFault,
      reason: because('call.write_redirected', { cause: statusFault.reason }),
    });
  // A document's conditions look for words in it, however it is divided into records.
  const isDocument = decoded.format === 'text' && Array.isArray(decoded.reply);
  const reply = isDocument ? stringifyJson(decoded.reply) : decoded.reply;
  const unmet =
    statusFault && status >= 300 ? [] : call.success.unmet({ ...decoded, reply, headers }, call.isWrite);
  const shortfall = statusFault ?? unmet[0]?.describe(masker);
  // A builder who tests `errors` has said which of them matter.
  const errors =
    call.isGraphQl && !statusFault && !call.success.reads('errors') && graphQlErrors(decoded.reply, masker);
  if (errors) return fail('condition_failed', errors, errors.ranNothing || saysNo(unmet, decoded));
  const snap = snapFailure(decoded.reply);
  // Some banks send every code under a 200.
  if (snap && !shortfall && status < 300 && !call.success.reads('responseCode'))
    return fail('condition_failed', { reason: because('call.snap_code', { code: snap.code }) }, !snap.isOpen);
  if (!shortfall) return verdict;
  const saidNo = status < 300 ? saysNo(unmet, decoded) : refuses(status) && !leavesDoubt(status, decoded);
  return fail('condition_failed', shortfall, saidNo && !snap?.isOpen);
}
