import { setImmediate } from 'node:timers/promises';
import { capped } from './capped';

const EVENTS = { headers: { 'content-type': 'text/event-stream' } };
const DROPPED = new Error('The connection dropped');

/** A body whose parts come as they are read. An error among them breaks it off. */
function replyOf(parts: (string | Error)[], init: ResponseInit) {
  const cancel = jest.fn();
  const body = new ReadableStream(
    {
      pull(stream) {
        const part = parts.shift();
        if (part === undefined) stream.close();
        else if (part instanceof Error) stream.error(part);
        else stream.enqueue(Buffer.from(part));
      },
      cancel,
    },
    { highWaterMark: 0 },
  );
  return { response: new Response(body, init), cancel };
}

const listening = () => ({ onBytes: jest.fn(), onBreak: jest.fn() });

describe('a capped reply', () => {
  it('keeps the events that came before a break for a reader that begins late', async () => {
    const listener = listening();
    const reply = capped(replyOf(['data: a\n\n', 'data: b\n\n', DROPPED], EVENTS).response, 100, listener);
    await setImmediate();
    expect(listener.onBreak.mock.calls).toEqual([[DROPPED]]);
    expect(listener.onBytes).toHaveBeenCalledTimes(2);
    expect(await reply.text()).toBe('data: a\n\ndata: b\n\n');
  });

  it.each([
    ['a document', ['{"a":', DROPPED], {}, listening()],
    ['events of which none has come', [DROPPED], EVENTS, listening()],
    ['events that nobody listens to', ['data: a\n\n', DROPPED], EVENTS, undefined],
  ])('fails at a break in %s', async (_, parts, init, listener) => {
    await expect(capped(replyOf(parts, init).response, 100, listener).text()).rejects.toBe(DROPPED);
  });

  it.each([
    ['reply.stream_too_large', Array(200).fill('data: a\n\n')],
    ['reply.line_too_large', Array(200).fill('no line ends')],
  ])('hangs up with %s', async (code, parts) => {
    const { response, cancel } = replyOf(parts, EVENTS);
    await expect(capped(response, 100, listening()).text()).rejects.toMatchObject({ reason: { code } });
    await setImmediate();
    expect(cancel).toHaveBeenCalled();
  });

  it('gives the start of a long error, and hangs up', async () => {
    const { response, cancel } = replyOf(Array(9).fill('x'.repeat(50_000)), { status: 500 });
    expect(await capped(response, 100).text()).toHaveLength(65_536);
    await setImmediate();
    expect(cancel).toHaveBeenCalled();
  });

  it('hangs up when its reader does', async () => {
    const cancel = jest.fn();
    await capped(new Response(new ReadableStream({ cancel }), EVENTS), 100).body!.cancel();
    expect(cancel).toHaveBeenCalled();
  });
});
