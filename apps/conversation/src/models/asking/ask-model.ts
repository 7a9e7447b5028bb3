// One call to a model. This folder loads the AI SDK, and is itself loaded at the first call.
import { maskFailure, toFailure } from '@wakil/contracts';
import { tokenMasker } from '@wakil/http-call';
import { because } from '@wakil/phrases';
import type { Prompt, Reasoning, Reply } from '../../prompts/prompt';
import type { Endpoint } from '../endpoints/endpoint';
import { connectionTo } from './connection';
import { type CallFailure, cutBy, failureOf } from './failures';
import { type OpenStream, openStream } from './open-stream';
import { restoredInput } from './plain-schemas';
import { ReplyReader } from './reply-reader';
import { ThinkTags } from './think-tags';

const MAX_REPLY_CHARACTERS = 100_000;
const MAX_CALLS = 16;
const MAX_DETAIL_CHARACTERS = 2000;
/** Signatures and encrypted reasoning past this are not kept. */
const MAX_REASONING_CHARACTERS = 400_000;
/** A whole call may take this many times the longest silence. */
const SILENCES = 10;

const TOO_LONG = toFailure(
  'model_failed',
  because('model.reply_too_long', { characters: MAX_REPLY_CHARACTERS, calls: MAX_CALLS }),
);

export interface Patience {
  silenceMs: number;
  maxRetries: number;
}

export interface ModelReply extends Reply {
  /** It failed in a way that another model might not. */
  isDown?: boolean;
}

function worthKeeping(reasoning: Reasoning): boolean {
  const { thoughts, ofText, ofCalls } = reasoning;
  return (
    !!(thoughts.length || ofText || ofCalls) && JSON.stringify(reasoning).length <= MAX_REASONING_CHARACTERS
  );
}

function failed({ detail, isDown, ...failure }: CallFailure, { key = '' }: Endpoint) {
  const masker = tokenMasker({ token: key });
  // It is masked before it is cut, since half a key would not be recognised.
  const shown = detail && masker.text(detail).slice(0, MAX_DETAIL_CHARACTERS).toWellFormed();
  return { failure: { ...maskFailure(failure, (text) => masker.text(text)), detail: shown }, isDown };
}

/** A failure is part of the reply, since what came before it was shown and is paid for. Such a reply has no calls. */
export async function askModel(
  endpoint: Endpoint,
  prompt: Prompt,
  onText: (delta: string) => void,
  { silenceMs, maxRetries }: Patience,
): Promise<ModelReply> {
  const connection = await connectionTo(endpoint);
  const tags = new ThinkTags(onText, connection.habit.beginsInside);
  const reader = new ReplyReader(tags);
  const stop = new AbortController();
  let failure: CallFailure | undefined;
  const fail = (cause: CallFailure | undefined) => {
    failure ??= cause;
    if (failure) stop.abort();
  };
  const late = (ms: number, code: 'model.silent' | 'model.unfinished') =>
    setTimeout(() => fail({ ...toFailure('model_timeout', because(code, { ms })), isDown: true }), ms);
  const silence = late(silenceMs, 'model.silent');
  const deadline = late(Math.min(silenceMs * SILENCES, 2 ** 31 - 1), 'model.unfinished');
  let opened: OpenStream | undefined;
  try {
    let broken: CallFailure | undefined;
    const listener = {
      // Any bytes end a silence. The SDK gives no part for a ping or a comment.
      onBytes: () => void silence.refresh(),
      onBreak: (error: unknown) => void (broken = failureOf(error, endpoint)),
    };
    opened = await openStream(connection, endpoint, prompt, {
      abortSignal: stop.signal,
      maxRetries,
      silenceMs,
      listener,
    });
    for await (const part of opened.stream) {
      if (part.type === 'error') fail(failureOf(part.error, endpoint));
      else reader.take(part);
      if (reader.characters > MAX_REPLY_CHARACTERS || reader.calls.length > MAX_CALLS) fail(TOO_LONG);
      if (failure) break;
    }
    fail(broken);
    fail(reader.finish ? cutBy(reader.finish, endpoint) : failureOf('The stream ended early.', endpoint));
  } catch (error) {
    fail(failureOf(error, endpoint));
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
  }

  const { tokens, characters } = reader;
  // The daily cap must also hold where a server reports nothing, or breaks off before it does.
  if (characters) {
    tokens.inputTokens ||= Math.ceil(Buffer.byteLength(JSON.stringify(prompt)) / 4);
    tokens.outputTokens ||= Math.ceil(characters / 4);
  }
  const { showedReasoning } = tags;
  if (failure)
    return { ...tokens, showedReasoning, text: tags.text, calls: [], ...failed(failure, endpoint) };

  tags.end();
  connection.habit.note(tags.beganInside);
  const { calls } = reader;
  if (opened?.quirks.has('plainSchemas'))
    for (const call of calls)
      call.input = restoredInput(call.input, prompt.tools.find(({ name }) => name === call.name)?.schema);
  const reasoning = { ...connection.adapter.kept(reader.reasoningOf(endpoint.id)), prefix: opened?.prefix };
  return {
    ...tokens,
    showedReasoning,
    text: tags.text,
    calls,
    reasoning: worthKeeping(reasoning) ? reasoning : undefined,
  };
}
