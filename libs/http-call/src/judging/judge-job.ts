// Runs on a worker thread. What comes in and goes out is plain data.
import { type PackedJson, packJson, unpackJson } from '@wakil/json';
import { CallError, type Converted } from '../call';
import { compileSuccess } from '../conditions/success';
import type { PreparedCall } from '../definition/prepare-call';
import { Masker } from '../masking/masker';
import { compilePath } from '../paths/reply-path';
import type { Answer } from '../sending/exchange';
import { judgeAnswer } from './judge-answer';

export interface JudgeJob {
  isWrite: boolean;
  isGraphQl: boolean;
  written: PackedJson;
  answer: Pick<Answer, 'sent' | 'status' | 'headers'> & {
    body?: Uint8Array;
    converted?: Converted;
    error?: Pick<CallError, 'code' | 'reason'>;
  };
  credentials: string[];
  maxNesting: number;
}

export function judgeJob({ isWrite, isGraphQl, written, answer, credentials, maxNesting }: JudgeJob) {
  const { success = [], fields } = unpackJson(written) as PreparedCall['written'];
  const { body, error } = answer;
  const { reply, result, ...verdict } = judgeAnswer(
    { isWrite, isGraphQl, success: compileSuccess(success), fields: fields?.map(compilePath) },
    {
      ...answer,
      body: body && Buffer.from(body.buffer, body.byteOffset, body.length),
      error: error && new CallError(error.code, error.reason),
    } as Answer,
    new Masker(credentials),
    maxNesting,
  );
  return {
    verdict,
    result: result === undefined ? undefined : packJson(result),
    /** Left out where it is the result. */
    reply: reply === result ? undefined : packJson(reply),
  };
}
