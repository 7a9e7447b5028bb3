import { inSlices, offThread } from '@wakil/background';
import { type Json, packJson, unpacking, unpackJson } from '@wakil/json';
import { because } from '@wakil/phrases';
import { CallError } from '../call';
import type { PreparedCall } from '../definition/prepare-call';
import { Masker } from '../masking/masker';
import { markAsXml } from '../replies/parse-xml';
import type { Answer } from '../sending/exchange';
import { judgeAnswer, type Judged, type Verdict } from './judge-answer';
import type { judgeJob } from './judge-job';

// Each is about 10 ms of work, for the slowest kind of reply.
const LARGE_BYTES = 100_000;
const MANY_CREDENTIALS = 500;

export const isQuick = (body: Uint8Array | undefined, credentials: string[]): boolean =>
  credentials.reduce((sum, { length }) => sum + length, body?.length ?? 0) < LARGE_BYTES &&
  credentials.length < MANY_CREDENTIALS;

/** What to move to a thread, since copying a large body would hold this one. */
export const movable = (body?: Uint8Array): ArrayBuffer[] =>
  body && body.length >= LARGE_BYTES && body.length === body.buffer.byteLength
    ? [body.buffer as ArrayBuffer]
    : [];

const judgeOffThread = offThread<typeof judgeJob>('libs/http-call/src/judging/judge-job', 'judgeJob');

async function withValues({
  verdict,
  result,
  reply,
}: Awaited<ReturnType<typeof judgeJob>>): Promise<Verdict> {
  if (!result) return verdict;
  const marked = (value: Json) => {
    if (verdict.format === 'xml') markAsXml(value);
    return value;
  };
  const shown = marked(await inSlices(unpacking(result)));
  let whole: Json | undefined;
  return {
    ...verdict,
    result: shown,
    // Few callers read it, and it may be far larger than the picked fields.
    get reply() {
      return reply ? (whole ??= marked(unpackJson(reply))) : shown;
    },
  };
}

/** Decodes, masks and judges an answer: at once if that is quick, and else on a worker thread, which takes a large body away. */
export function judge(
  call: Judged & Pick<PreparedCall, 'written'>,
  answer: Answer,
  masker: Masker,
  maxNesting: number,
): Verdict | Promise<Verdict> {
  const { values: credentials } = masker;
  const body = answer.error ? undefined : (answer.converted?.json ?? answer.body);
  if (isQuick(body, credentials)) return judgeAnswer(call, answer, masker, maxNesting);

  const error = answer.error && { code: answer.error.code, reason: answer.error.reason };
  const job = {
    isWrite: call.isWrite,
    isGraphQl: call.isGraphQl,
    written: packJson(call.written),
    answer: { ...answer, error, body: answer.error || answer.converted ? undefined : answer.body },
  };
  // A thread can run out of memory. The request has left all the same, so there must be an outcome.
  return judgeOffThread({ ...job, credentials, maxNesting }, movable(body)).then(
    withValues,
    (cause: unknown) => {
      const { code, name } = cause as NodeJS.ErrnoException;
      const error = new CallError('unreadable_reply', because('reply.unread', { errorCode: code ?? name }));
      return judgeAnswer(call, { ...answer, error }, new Masker([]), maxNesting);
    },
  );
}
