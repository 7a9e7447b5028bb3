import type { ChatEvent } from '@wakil/contracts';

/**
 * Hands on a turn's events as they arrive. Rejects if the stream is cut before the turn's end.
 * Wakil writes each event as one `data:` line, so this needs no general parser, for which the widget has no room.
 */
export async function readEvents({ body }: Response, onEvent: (event: ChatEvent) => void): Promise<void> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let unfinished = ''; ;) {
    const text = (await reader?.read())?.value;
    if (text === undefined) throw new Error('The stream was cut.');
    const lines = text.split('\n');
    lines[0] = unfinished + (lines[0] ?? '');
    unfinished = lines.pop() ?? '';
    for (const line of lines.filter((one) => one.startsWith('data:'))) {
      const event = JSON.parse(line.slice('data:'.length)) as ChatEvent;
      onEvent(event);
      if (event.type === 'RUN_FINISHED' || event.type === 'RUN_ERROR') return;
    }
  }
}
