import { offThread } from '@wakil/background';
import { type CallOutcome, CallError, type Converter, headerOf } from '../call';
import { compileSuccess } from '../conditions/success';
import { maskBytes } from '../masking/mask-bytes';
import type { maskJob } from '../masking/mask-job';
import { Masker } from '../masking/masker';
import type { Answer } from '../sending/exchange';
import { isQuick, judge, movable } from './judge';

const maskOffThread = offThread<typeof maskJob>('libs/http-call/src/masking/mask-job', 'maskJob');

async function masked(bytes: Buffer, masker: Masker): Promise<Buffer> {
  const { values: credentials } = masker;
  if (!credentials.length) return bytes;
  if (isQuick(bytes, credentials)) return maskBytes(bytes, masker);
  return Buffer.from((await maskOffThread({ bytes, credentials }, movable(bytes))).buffer);
}

export async function converted(answer: Answer, convert: Converter, masker: Masker): Promise<Answer> {
  if (answer.error || answer.status >= 300 || !answer.body.length) return answer;
  const read = await convert(answer.body, headerOf(answer.headers, 'content-type') ?? '', (bytes) =>
    masked(bytes, masker),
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
