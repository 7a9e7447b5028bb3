import { type Json, MAX_NESTING, stringifyJson } from '@wakil/json';
import { compileSuccess } from '../conditions/success';
import type { PreparedCall } from '../definition/prepare-call';
import { Masker } from '../masking/masker';
import { compilePath } from '../paths/reply-path';
import { headerNamedBy } from '../paths/beside-the-body';
import { judgeAnswer, type Verdict } from './judge-answer';

/**
 * Judges a made-up reply as a real one would be. A condition on what the mock cannot say is taken to hold: a status or
 * a body that it leaves out, a header, or a member that is missing where the call keeps only some fields.
 */
export function judgeMock(
  call: PreparedCall,
  { result, httpStatus }: { result?: Json; httpStatus?: number },
): Verdict {
  const { success = [], fields } = call.written;
  const isUnsaid = (path: string) =>
    result === undefined || !!headerNamedBy(path) || (!!fields && !compilePath(path).all(result).length);
  // Each keeps its place, by which a failure names it.
  const conditions = success.map(({ status, path, ...tests }) => ({
    ...(httpStatus && { status }),
    ...(path !== undefined && !isUnsaid(path) && { path, ...tests }),
  }));
  const [type, text] =
    typeof result === 'string' ? ['text/plain', result] : ['application/json', stringifyJson(result ?? {})];
  const answer = {
    sent: true,
    status: httpStatus ?? 200,
    headers: { 'content-type': type },
    body: Buffer.from(text),
  };
  return judgeAnswer({ ...call, success: compileSuccess(conditions) }, answer, new Masker([]), MAX_NESTING);
}
