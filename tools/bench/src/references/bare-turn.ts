import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { jsonSchema, stepCountIs, streamText, tool } from 'ai';
import { request } from 'undici';
import { KEY } from '../outside/job';

/** A turn with one action, by the AI SDK alone, with nothing stored. It resolves at the first text. */
export function bareTurn(upstream: string): () => Promise<void> {
  const model = createOpenAICompatible({ name: 'bench', baseURL: `${upstream}/v1`, includeUsage: true })(
    'instant',
  );
  const tools = {
    get_order: tool({
      inputSchema: jsonSchema<{ id: string }>({ type: 'object', properties: { id: { type: 'string' } } }),
      execute: async ({ id }) =>
        (await request(`${upstream}/orders/${id}`, { headers: { 'x-api-key': KEY } })).body.json(),
    }),
  };
  return async () => {
    const { textStream } = streamText({ model, tools, prompt: 'get_order 7', stopWhen: stepCountIs(2) });
    for await (const text of textStream) if (text) return;
    throw new Error('The turn had no text');
  };
}
