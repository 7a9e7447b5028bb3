// One call to a model. This file alone loads the AI SDK's providers, and is itself loaded at the first call.
// It calls them directly: `streamText` around them costs more than the rest of a turn, for a loop that is not used.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { APICallError } from '@ai-sdk/provider';
import { retryWithExponentialBackoff } from '@ai-sdk/provider-utils';
import { type Provider, toFailure } from '@wakil/contracts';
import { retryAfterMs } from '@wakil/http-call';
import { because } from '@wakil/phrases';
import { LRUCache } from 'lru-cache';
import { randomUUID } from 'node:crypto';
import { modelRequest } from './model-messages';
import type { ModelFailure, Prompt, Reply } from '../prompts/prompt';

const MAX_REPLY_CHARACTERS = 100_000;
const MAX_CALLS = 16;
const MAX_RETRY_AFTER_MS = 60_000;
/** A whole call may take this many times the longest silence. */
const SILENCES = 10;
/** Anthropic requires a limit on the output. */
const MAX_OUTPUT_TOKENS = 4096;

export interface Endpoint {
  provider?: Provider;
  url: string;
  name: string;
  key?: string;
  temperature?: number;
  fetch: typeof fetch;
}

function settingsOf({ provider, url, name, key, temperature, fetch }: Endpoint) {
  const { origin, pathname, searchParams } = new URL(url);
  const baseURL = origin + pathname.replace(/(\/chat\/completions|\/messages)?\/*$/, '');
  if (provider === 'anthropic') {
    // Given no key, the SDK would send one from the server's environment.
    const model = createAnthropic({ baseURL, apiKey: key ?? '', fetch })(name);
    return { model, temperature, maxOutputTokens: MAX_OUTPUT_TOKENS };
  }
  const queryParams = searchParams.size ? Object.fromEntries(searchParams) : undefined;
  const options = { name: 'wakil', baseURL, apiKey: key, queryParams, includeUsage: true, fetch };
  return { model: createOpenAICompatible(options)(name), temperature };
}

// Making a model builds its provider's schemas anew, which costs more than reading a short reply.
const made = new WeakMap<typeof fetch, LRUCache<string, ReturnType<typeof settingsOf>>>();

function settingsFor(endpoint: Endpoint): ReturnType<typeof settingsOf> {
  const known = made.get(endpoint.fetch) ?? new LRUCache({ max: 1000 });
  const name = JSON.stringify(endpoint);
  const settings = known.get(name) ?? settingsOf(endpoint);
  made.set(endpoint.fetch, known.set(name, settings));
  return settings;
}

/** Tries twice more, and only before the answer has begun. The limit on silence also covers the pauses in between. */
const retrying = (abortSignal: AbortSignal) =>
  retryWithExponentialBackoff({
    abortSignal,
    shouldRetry: (error) => APICallError.isInstance(error) && error.isRetryable,
    getDelayInMs({ error, exponentialBackoffDelay }) {
      const { responseHeaders: headers = {} } = error as APICallError;
      const asked = Number(headers['retry-after-ms']) || retryAfterMs(headers['retry-after']);
      return asked > 0 && asked < MAX_RETRY_AFTER_MS ? asked : exponentialBackoffDelay;
    },
    createRetryError: ({ errors }) => errors.at(-1),
  });

function modelFailureOf(error: unknown, name: string): ModelFailure {
  const detail = String((error as Partial<Error> | undefined)?.message ?? error).slice(0, 2000);
  const status = APICallError.isInstance(error) ? error.statusCode : undefined;
  // These are the messages of Ollama, llama.cpp and vLLM.
  if (status && /does not support tools|tools param requires|enable-auto-tool-choice/i.test(detail)) {
    const reason = because('model.no_tools', { name });
    return { ...toFailure('model_cannot_call_tools', reason), detail };
  }
  const reason =
    status && status !== 200
      ? because('model.server_refused', { status })
      : because('model.server_unreachable');
  return { ...toFailure('model_failed', reason), detail };
}

/** A failure is part of the reply, since what came before it was shown and is paid for. */
export async function askModel(
  endpoint: Endpoint,
  prompt: Prompt,
  onText: (delta: string) => void,
  silenceMs: number,
): Promise<Reply> {
  const reply: Reply = { text: '', calls: [], inputTokens: 0, outputTokens: 0 };
  const stop = new AbortController();
  const fail = (failure: ModelFailure) => {
    reply.failure ??= failure;
    stop.abort();
  };
  const late = (ms: number, code: 'model.silent' | 'model.unfinished') =>
    setTimeout(() => fail(toFailure('model_timeout', because(code, { ms }))), ms);
  const silence = late(silenceMs, 'model.silent');
  const deadline = late(Math.min(silenceMs * SILENCES, 2 ** 31 - 1), 'model.unfinished');
  const { model, ...settings } = settingsFor(endpoint);
  let characters = 0;
  let hasFinished = false;
  try {
    const { stream } = await retrying(stop.signal)(() =>
      model.doStream({ ...settings, ...modelRequest(prompt), abortSignal: stop.signal }),
    );
    for await (const part of stream) {
      silence.refresh();
      if (part.type === 'text-delta' && part.delta) {
        reply.text += part.delta;
        characters += part.delta.length;
        onText(part.delta);
      } else if (part.type === 'tool-input-delta') {
        characters += part.delta.length;
      } else if (part.type === 'tool-call') {
        // Some servers give every call the same id, or none, and each call must have exactly one result.
        const isTaken = [
          ...prompt.said.flatMap((one) => (one.role === 'tool' ? one.call : [])),
          ...reply.calls,
        ].some(({ id }) => id === part.toolCallId);
        const id = isTaken || !part.toolCallId ? `call_${randomUUID()}`.slice(0, 40) : part.toolCallId;
        // Some servers send a call whole, with no deltas.
        characters = Math.max(characters, part.toolName.length + part.toolCallId.length + part.input.length);
        reply.calls.push({ id, name: part.toolName, input: part.input, provider: part.providerMetadata });
      } else if (part.type === 'error') fail(modelFailureOf(part.error, endpoint.name));
      else if (part.type === 'finish') {
        reply.inputTokens = part.usage.inputTokens.total ?? 0;
        reply.outputTokens = part.usage.outputTokens.total ?? 0;
        hasFinished = part.finishReason.raw !== undefined;
      }
      if (characters > MAX_REPLY_CHARACTERS || reply.calls.length > MAX_CALLS) {
        const reason = because('model.reply_too_long', {
          characters: MAX_REPLY_CHARACTERS,
          calls: MAX_CALLS,
        });
        fail(toFailure('model_failed', reason));
      }
      if (reply.failure) break;
    }
    if (!hasFinished) fail(modelFailureOf('The stream ended early', endpoint.name));
  } catch (error) {
    fail(modelFailureOf(error, endpoint.name));
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
  }
  // The daily cap must also hold where a server reports nothing, or breaks off before it does.
  if (characters) {
    reply.inputTokens ||= Math.ceil(Buffer.byteLength(JSON.stringify(prompt)) / 4);
    reply.outputTokens ||= Math.ceil(characters / 4);
  }
  return reply;
}
