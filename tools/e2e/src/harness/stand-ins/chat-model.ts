import { createHash } from 'node:crypto';
import { unique } from '../clients/client';
import { anthropic } from './providers/anthropic';
import { compatible, deepSeek, geminiCompatible, gpt56Chat, groq } from './providers/chat-completions';
import { type Asked, commonFault, type Dialect, type Scripted } from './providers/dialect';
import { gemini } from './providers/gemini';
import { azure, openAi } from './providers/responses';
import { useUpstream } from './upstream';

/** The providers, and then the servers that are reached as OpenAI-compatible ones. */
export const DIALECTS: Record<string, Dialect> = {
  openai: openAi,
  azure,
  anthropic,
  gemini,
  'openai-compatible': compatible,
  'gemini-compatible': geminiCompatible,
  deepseek: deepSeek,
  groq,
  'gpt-5.6-chat': gpt56Chat,
};

const PING_MS = 100;

export interface Step extends Scripted {
  /** Refuses with this status and message. */
  refuse?: [number, string];
  /** The stream stops before its end: by a dropped connection, or a clean close. */
  cut?: 'drop' | 'close';
  /** The stream's end waits for this. */
  hold?: Promise<unknown>;
  /** The stream has only pings until it has sent this many. */
  pings?: number;
}

function ping(response, frame: string, count: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setInterval(
      () => (count-- ? response.write(frame) : resolve(clearInterval(timer))),
      PING_MS,
    );
  });
}

/** Plays a model's server. Each model that it makes answers with its steps, in order. Call it outside any test. */
export function useModels() {
  const server = useUpstream(1);
  return (dialect = 'openai-compatible') => {
    const wire = DIALECTS[dialect];
    const base = `/${unique('model')}${wire.base ?? '/v1'}`;
    const steps: Step[] = [];
    const asked: (Asked & { raw: string; body: any; key?: string; query: URLSearchParams })[] = [];
    const refusals: string[] = [];
    let account = 0;
    const sign = (thought: string, boundTo?: unknown) => {
      const digest = createHash('sha256').update(JSON.stringify([base, account, thought, boundTo]));
      return `${Buffer.from(thought).toString('base64url')}.${digest.digest('base64url')}`;
    };

    server.on(base + wire.path, async ({ body: raw, headers, query }, response) => {
      const body = JSON.parse(raw);
      const exchange = { body, asked: wire.read(body), sign };
      asked.push({ ...exchange.asked, raw, body, key: wire.keyOf(headers), query });
      const fault =
        commonFault(exchange.asked) || wire.faultIn(exchange) || (!steps.length && 'The script has run out');
      if (fault) refusals.push(fault);
      const step: Step = fault ? { refuse: [400, fault] } : steps.shift()!;
      if (step.refuse) {
        const [status, message] = step.refuse;
        response.writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1' });
        return response.end(JSON.stringify(wire.refusal(message, status)));
      }
      const frames = wire.frames(step, exchange);
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      if (step.pings) await ping(response, wire.ping ?? ': keep-alive\n\n', step.pings);
      for (const frame of frames.body) await new Promise((written) => response.write(frame, written));
      await step.hold;
      if (step.cut === 'drop') return response.destroy();
      return response.end(step.cut ? '' : frames.end.join(''));
    });
    return {
      setting: { provider: wire.provider, url: server.origin + base, name: wire.name },
      asked,
      /** What it refused by its provider's rules. */
      refusals,
      will: (...more: Step[]) => void steps.push(...more),
      /** As when a gateway moves to another account: the signatures so far no longer hold. */
      changeAccount: () => void account++,
      /** The results of calls, as the last request had them. */
      results: () =>
        asked
          .at(-1)!
          .said.filter(({ role }) => role === 'tool')
          .map(({ text }) => text),
    };
  };
}
