// What went wrong with a call, in words that tell a builder what to change.
import type { LanguageModelV3FinishReason } from '@ai-sdk/provider';
import { type ErrorCode, toFailure } from '@wakil/contracts';
import { textOf } from '@wakil/json';
import { because, type Reason } from '@wakil/phrases';
import type { ModelFailure } from '../../prompts/prompt';
import type { Endpoint } from '../endpoints/endpoint';

export interface CallFailure extends ModelFailure {
  /** The model cannot be had just now, whatever it is asked. */
  isDown?: boolean;
}

/** A 200 that is a whole document. Its message is the body. */
export class NotAStream extends Error {}

interface ProviderError {
  message?: unknown;
  statusCode?: number;
  responseBody?: string;
  /** The body, if the SDK could read it. */
  data?: unknown;
  cause?: { message?: string };
}

/** The messages of Ollama, llama.cpp and vLLM. */
const NO_TOOLS = /does not support tools|tools param requires|enable-auto-tool-choice/i;
const TOO_LONG =
  /context.(length|window|size|limit)|(prompt|input) is too long|input token count.{0,40}exceeds|maximum (prompt|model) length|reduce the length/i;
const FILTERED = /content management policy|content.filter|flagged|moderation/i;
/** Gemini answers a bad key with 400, and Anthropic an empty account. */
const BAD_KEY = /api.key (is )?(not valid|invalid|expired)|(invalid|incorrect) api.key|credit balance/i;
const NO_MODEL =
  /model.{0,220}(not found|not exist|decommissioned)|(invalid|unknown) model|not a valid model/i;

/** The provider's own words. The SDK finds them only in its provider's usual shape, and Gemini may send a list. */
export function wordsOf(error: unknown): string {
  const { message, responseBody, data, cause } = (error ?? {}) as ProviderError;
  const said = textOf(message ?? error);
  if (responseBody && !data) return responseBody.replace(/\s+/g, ' ');
  return cause?.message && !said.includes(cause.message) ? `${said}: ${cause.message}` : said;
}

export function failureOf(error: unknown, { name, size }: Endpoint): CallFailure {
  const detail = wordsOf(error);
  const failure = (code: ErrorCode, reason: Reason, isDown = false) => ({
    ...toFailure(code, reason),
    detail,
    isDown,
  });
  const { statusCode: status = 200 } = (error ?? {}) as ProviderError;
  if (error instanceof NotAStream) return failure('model_failed', because('model.not_a_stream'), true);
  if (NO_TOOLS.test(detail)) return failure('model_cannot_call_tools', because('model.no_tools', { name }));
  if (status === 413 || (status !== 429 && TOO_LONG.test(detail)))
    return failure(
      'model_context_full',
      because('model.prompt_refused', { contextTokens: size.contextTokens }),
    );
  if (status === 200) return failure('model_failed', because('model.server_unreachable'), true);
  if ((status === 400 || status === 403) && FILTERED.test(detail))
    return failure('model_cut_off', because('model.cut_by_filter', { finish: 'content_filter' }));
  if (status === 401 || status === 403 || BAD_KEY.test(detail))
    return failure('model_failed', because('model.key_refused', { status }), true);
  if (status === 404 || (status === 400 && NO_MODEL.test(detail)))
    return failure('model_failed', because('model.not_found', { status, name }), true);
  return failure(
    'model_failed',
    because('model.server_refused', { status }),
    status !== 400 && status !== 422,
  );
}

// Compatible servers have many words for a good end, such as `eos`, so only the words for a bad one are listed.
const AT_LIMIT = /length|max.*tokens|token.?limit|context/i;
const BY_FILTER = /filter|refus|safety|recitation|block|prohibited|sensitive|guardrail/i;
const BROKEN = /error|abort|cancel|time.?out|insufficient|malformed|unexpected|pause|interrupt/i;

/** Undefined if the answer is whole. */
export function cutBy(
  { unified, raw }: LanguageModelV3FinishReason,
  { provider }: Endpoint,
): CallFailure | undefined {
  const finish = (raw || unified).slice(0, 60);
  const cut = (reason: Reason) => toFailure('model_cut_off', reason);
  if (unified === 'length' || AT_LIMIT.test(finish)) return cut(because('model.cut_at_limit', { finish }));
  if (unified === 'content-filter' || BY_FILTER.test(finish))
    return cut(because('model.cut_by_filter', { finish }));
  const isUnknown = unified === 'other' && provider !== 'openai-compatible';
  return isUnknown || unified === 'error' || BROKEN.test(finish)
    ? cut(because('model.cut_otherwise', { finish }))
    : undefined;
}
