import { because } from '@wakil/phrases';
import { CallError } from '../call';

const ERROR_BYTES = 65_536;
/** A model's stream wraps each word in some 200 bytes, and a batch of vectors is large too. */
const REPLIES_IN_A_STREAM = 10;
const NEWLINE = 0x0a;

export interface StreamListener {
  /** Hears of each part of a good reply. */
  onBytes: () => void;
  /** Hears why a stream of events broke off. Its body then ends without an error, which would drop the events still unread. */
  onBreak: (error: unknown) => void;
}

/** Gives what to keep of each part of a body. Less than the part ends the body there. */
type Limit = (chunk: Uint8Array) => Uint8Array;

/** An error is cut short and not refused, so that its reader still learns the status. */
function onlyTheStart(): Limit {
  let room = ERROR_BYTES;
  return (chunk) => {
    const kept = chunk.subarray(0, room);
    room -= kept.length;
    return kept;
  };
}

function atMost(maxBytes: number, maxLineBytes: number): Limit {
  const tooLarge = (code: 'reply.stream_too_large' | 'reply.line_too_large', limit: number) =>
    new CallError('reply_too_large', because(code, { limit }));
  let bytes = 0;
  let lineBytes = 0;
  return (chunk) => {
    const lineEnd = chunk.lastIndexOf(NEWLINE);
    lineBytes = lineEnd < 0 ? lineBytes + chunk.length : chunk.length - lineEnd;
    if ((bytes += chunk.length) > maxBytes) throw tooLarge('reply.stream_too_large', maxBytes);
    if (lineBytes > maxLineBytes) throw tooLarge('reply.line_too_large', maxLineBytes);
    return chunk;
  };
}

/** Takes each part as it comes, however late its own reader begins. */
function readAhead(body: ReadableStream<Uint8Array>, limit: Limit, listener?: Partial<StreamListener>) {
  const reader = body.getReader();
  let hasBytes = false;
  const next = () =>
    reader.read().catch((error: unknown) => {
      if (!hasBytes || !listener?.onBreak) throw error;
      listener.onBreak(error);
      return { value: undefined };
    });
  async function pump(stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    for (let chunk; (chunk = (await next()).value);) {
      hasBytes = true;
      listener?.onBytes?.();
      const kept = limit(chunk);
      stream.enqueue(kept);
      if (kept.length < chunk.length) break;
    }
    stream.close();
  }
  const hangUp = () => reader.cancel().catch(() => undefined);
  return new ReadableStream<Uint8Array>({
    start(stream) {
      void pump(stream)
        .catch((error: unknown) => stream.error(error))
        .then(hangUp);
    },
    cancel: hangUp,
  });
}

/** The same response, with a limit on what its body delivers. Past it, the connection is closed. */
export function capped(response: Response, replyBytes: number, listener?: StreamListener): Response {
  const { body, ok, status, statusText, headers } = response;
  if (!body) return response;
  const isEvents = headers.get('content-type')?.includes('text/event-stream');
  const limited = ok
    ? readAhead(
        body,
        atMost(replyBytes * REPLIES_IN_A_STREAM, isEvents ? replyBytes : Infinity),
        isEvents ? listener : { onBytes: listener?.onBytes },
      )
    : readAhead(body, onlyTheStart());
  // A server may send any three digits, which a Response may not be made with.
  return new Response(limited, { status: Math.min(status, 599), statusText, headers: [...headers] });
}
