import type { ChatEvent } from '@wakil/contracts';
import { EventSourceParserStream } from 'eventsource-parser/stream';

/** Hands on a turn's events as they arrive. Rejects if the stream is cut before the turn's end. */
export async function readEvents({ body }: Response, onEvent: (event: ChatEvent) => void): Promise<void> {
  const reader = body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (;;) {
    const data = (await reader?.read())?.value?.data;
    if (data === undefined) throw new Error('The stream was cut.');
    const event = JSON.parse(data) as ChatEvent;
    onEvent(event);
    if (event.type === 'RUN_FINISHED' || event.type === 'RUN_ERROR') return;
  }
}
