// The job as a one-step workflow, which is how Mastra keeps a record. It is built outside the workspace.
import { Mastra } from '@mastra/core';
import { SimpleAuth } from '@mastra/core/server';
import { createTool } from '@mastra/core/tools';
import { createStep, createWorkflow } from '@mastra/core/workflows';
import { PostgresStore } from '@mastra/pg';
import { z } from 'zod';

const { BENCH_KEY, BENCH_UPSTREAM, DATABASE_URL, PORT } = process.env;
const schemas = { inputSchema: z.object({ id: z.string() }), outputSchema: z.any() };

const getOrder = createTool({
  id: 'get_order',
  description: 'Looks up an order',
  ...schemas,
  async execute({ id }) {
    const reply = await fetch(`${BENCH_UPSTREAM}/orders/${encodeURIComponent(id)}`, {
      headers: { 'x-api-key': BENCH_KEY },
    });
    return reply.json();
  },
});

export const mastra = new Mastra({
  workflows: {
    order: createWorkflow({ id: 'order', ...schemas })
      .then(createStep(getOrder))
      .commit(),
  },
  storage: new PostgresStore({ id: 'bench', connectionString: DATABASE_URL, schemaName: 'mastra' }),
  logger: false,
  server: {
    host: '127.0.0.1',
    port: Number(PORT),
    auth: new SimpleAuth({ tokens: { [BENCH_KEY]: { id: 'bench' } } }),
  },
});
