import { type CallOutcome, CallError, type Converter, headerOf } from '../call';
import { compileSuccess } from '../conditions/success';
import { Masker } from '../masking/masker';
import type { Answer } from '../sending/exchange';
import { judge } from './judge';

export async function converted(answer: Answer, convert: Converter, masker: Masker): Promise<Answer> {
  if (answer.error || answer.status >= 300 || !answer.body.length) return answer;
  const read = await convert(answer.body, headerOf(answer.headers, 'content-type') ?? '', (text) =>
    masker.text(text),
  );
  if (read && 'refusal' in read) return { ...answer, error: new CallError('unreadable_reply', read.refusal) };
  return { ...answer, converted: read };
}

/** The outcome that a call would have if these bytes were its reply. */
export async function judgeFile(body: Buffer, convert: Converter, maxNesting: number): Promise<CallOutcome> {
  const started = performance.now();
  const call = { isWrite: false, isGraphQl: false, success: compileSuccess([]), written: {} };
  const masker = new Masker([]);
  const answer = await converted({ sent: false, status: 200, headers: {}, body }, convert, masker);
  const verdict = await judge(call, answer, masker, maxNesting);
  return Object.assign(verdict, {
    httpStatus: undefined,
    durationMs: Math.round(performance.now() - started),
  });
}
