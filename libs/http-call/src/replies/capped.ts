import { because } from '@wakil/phrases';
import { CallError } from '../call';

const ERROR_BYTES = 65_536;
/** A model's stream wraps each word in some 200 bytes, and a batch of vectors is large too. */
const REPLIES_IN_A_STREAM = 10;
const NEWLINE = 0x0a;

/** An error is cut short and not refused, so that its reader still learns the status. */
function onlyTheStart(): TransformStream<Uint8Array, Uint8Array> {
  let room = ERROR_BYTES;
  return new TransformStream({
    transform(chunk, stream) {
      stream.enqueue(chunk.subarray(0, room));
      if ((room -= chunk.length) <= 0) stream.terminate();
    },
  });
}

function atMost(
  maxBytes: number,
  maxLineBytes: number,
  onBytes?: () => void,
): TransformStream<Uint8Array, Uint8Array> {
  const tooLarge = (code: 'reply.stream_too_large' | 'reply.line_too_large', limit: number) =>
    new CallError('reply_too_large', because(code, { limit }));
  let bytes = 0;
  let lineBytes = 0;
  return new TransformStream({
    transform(chunk, stream) {
      onBytes?.();
      const lineEnd = chunk.lastIndexOf(NEWLINE);
      lineBytes = lineEnd < 0 ? lineBytes + chunk.length : chunk.length - lineEnd;
      if ((bytes += chunk.length) > maxBytes) throw tooLarge('reply.stream_too_large', maxBytes);
      if (lineBytes > maxLineBytes) throw tooLarge('reply.line_too_large', maxLineBytes);
      stream.enqueue(chunk);
    },
  });
}

/** The same response, with a limit on what its body delivers. Past it, the connection is closed. `onBytes` hears of each part. */
export function capped(response: Response, replyBytes: number, onBytes?: () => void): Response {
  const { body, ok, status, statusText, headers } = response;
  if (!body) return response;
  const isEvents = headers.get('content-type')?.includes('text/event-stream');
  const limit = ok
    ? atMost(replyBytes * REPLIES_IN_A_STREAM, isEvents ? replyBytes : Infinity, onBytes)
    : onlyTheStart();
  // A server may send any three digits, which a Response may not be made with.
  return new Response(body.pipeThrough(limit), {
    status: Math.min(status, 599),
    statusText,
    headers: [...headers],
  });
}
