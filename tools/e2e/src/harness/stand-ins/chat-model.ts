import { unique } from '../clients/client';
import { useUpstream } from './upstream';
import { anthropic, type Asked, faultIn, openAi, type Scripted } from './model-protocols';

export interface Step extends Scripted {
  /** Refuses with this status and message. */
  refuse?: [number, string];
  /** The stream stops before its end: by a dropped connection, or a clean close. */
  cut?: 'drop' | 'close';
  /** The stream's end waits for this. */
  hold?: Promise<unknown>;
}

/** Plays a model's server. Each model that it makes answers with its steps, in order. Call it outside any test. */
export function useModels() {
  const server = useUpstream(1);
  return (provider = 'openai-compatible') => {
    const wire = provider === 'anthropic' ? anthropic : openAi;
    const base = `/${unique('model')}/v1`;
    const steps: Step[] = [];
    const asked: (Asked & { raw: string; key?: string })[] = [];
    server.on(base + wire.path, async ({ body: raw, headers }, response) => {
      const request = wire.read(JSON.parse(raw));
      asked.push({ ...request, raw, key: wire.keyOf(headers) });
      const fault = faultIn(request) ?? (steps.length ? undefined : 'The script has run out');
      const step: Step = fault ? { refuse: [400, fault] } : steps.shift()!;
      if (step.refuse) {
        response.writeHead(step.refuse[0], { 'content-type': 'application/json', 'retry-after-ms': '1' });
        return response.end(JSON.stringify(wire.refusal(step.refuse[1])));
      }
      const { body, end } = wire.frames(step);
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      for (const frame of body) await new Promise((written) => response.write(frame, written));
      await step.hold;
      if (step.cut === 'drop') return response.destroy();
      return response.end(step.cut ? '' : end.join(''));
    });
    return {
      setting: { provider, url: server.origin + base, name: 'scripted' },
      asked,
      will: (...more: Step[]) => void steps.push(...more),
      /** The results of calls, as the last request had them. */
      results: () =>
        asked
          .at(-1)!
          .said.filter(({ role }) => role === 'tool')
          .map(({ text }) => text),
    };
  };
}
