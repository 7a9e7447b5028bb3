// The SDK's providers are called directly: `streamText` around them costs more than the rest of a turn, for a loop that is not used.
import { APICallError, type LanguageModelV3StreamPart } from '@ai-sdk/provider';
import { retryWithExponentialBackoff } from '@ai-sdk/provider-utils';
import { retryAfterMs, type StreamListener } from '@wakil/http-call';
import type { Prompt } from '../../prompts/prompt';
import type { Endpoint } from '../endpoints/endpoint';
import { type Quirk, quirksIn } from '../providers/quirks';
import { type Connection, SENDING } from './connection';
import { wordsOf } from './failures';
import { type ModelRequest, modelRequest } from './model-request';

export interface Opening {
  abortSignal: AbortSignal;
  /** How often a 429, a 5xx or a failed connection is tried again. */
  maxRetries: number;
  silenceMs: number;
  listener: StreamListener;
}

export interface OpenStream {
  stream: ReadableStream<LanguageModelV3StreamPart>;
  prefix?: string;
  quirks: ReadonlySet<Quirk>;
}

const pauseAskedBy = ({ responseHeaders: headers = {} }: APICallError) =>
  Number(headers['retry-after-ms']) || retryAfterMs(headers['retry-after']);

/** The limit on silence also covers the pauses between tries, so a server that asks for a long one is not waited for. */
const retrying = ({ abortSignal, maxRetries, silenceMs }: Opening) =>
  retryWithExponentialBackoff({
    abortSignal,
    maxRetries,
    shouldRetry: (error) =>
      APICallError.isInstance(error) && error.isRetryable && !(pauseAskedBy(error) > silenceMs / 2),
    getDelayInMs({ error, exponentialBackoffDelay }) {
      const asked = pauseAskedBy(error as APICallError);
      return asked > 0 ? asked : exponentialBackoffDelay;
    },
    createRetryError: ({ errors }) => errors.at(-1),
  });

const isRefusal = (error: unknown) =>
  APICallError.isInstance(error) && [400, 422].includes(error.statusCode ?? 0);

/** A refusal that points to a quirk is answered by asking in that way. The quirk is remembered only if that works. */
export async function openStream(
  connection: Connection,
  endpoint: Endpoint,
  prompt: Prompt,
  opening: Opening,
): Promise<OpenStream> {
  const { abortSignal, listener } = opening;
  const requestWith = (quirks: Set<Quirk>): ModelRequest =>
    modelRequest(connection.adapter, endpoint, prompt, quirks);
  for (let quirks = new Set(connection.quirks); ;) {
    const { options, prefix } = requestWith(quirks);
    const fields = [endpoint.body, options.fields].filter((given) => given !== undefined);
    SENDING.set(abortSignal, { endpoint, fields, listener });
    try {
      const { stream } = await retrying(opening)(() =>
        connection.model.doStream({ ...options, abortSignal }),
      );
      // The next chat's signatures may well hold.
      for (const quirk of quirks) if (quirk !== 'noReasoningOnce') connection.quirks.add(quirk);
      return { stream, prefix, quirks };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const refused = JSON.stringify(options);
      const next = quirksIn(wordsOf(error), quirks)
        .map((quirk) => new Set([...quirks, quirk]))
        .find((more) => JSON.stringify(requestWith(more).options) !== refused);
      if (!next) throw error;
      quirks = next;
    }
  }
}
