import {
  type Agent,
  type KnowledgeAction,
  MAX_QUERY_LENGTH,
  Problem,
  searchActionId,
} from '@wakil/contracts';
import type { CallOutcome, PreparedCall } from '@wakil/http-call';
import type { Json } from '@wakil/json';
import type { Transport } from '@wakil/messaging';
import { MIN_SCORE, typeOf } from '@wakil/nodes';

const DEFAULT_TOP_K = 3;

/** A search, as far as it is like any other call. */
export type SearchCall = Pick<PreparedCall, 'args' | 'isWrite' | 'needs' | 'timeoutMs'> & {
  search: KnowledgeAction;
};

export const searchCallOf = (search: KnowledgeAction): SearchCall => ({
  search,
  args: [
    {
      name: 'query',
      type: 'string',
      required: true,
      min: 1,
      max: MAX_QUERY_LENGTH,
      description: search.queryHint,
    },
  ],
  isWrite: false,
  needs: { context: [], secrets: [] },
});

/** The action that a flow's search node runs as. */
export function searchOfNode({ flow }: Agent, actionId: string): KnowledgeAction | undefined {
  const node = flow?.nodes.find(({ id }) => searchActionId(id) === actionId);
  const search = node && typeOf(node).searches?.(node);
  return search && { id: actionId, type: 'knowledge', name: node.id, ...search };
}

export async function sendSearch(
  transport: Transport,
  { search }: SearchCall,
  query: string,
  deadlineMs: number,
): Promise<CallOutcome> {
  const { sources, topK = DEFAULT_TOP_K, minScore = MIN_SCORE } = search;
  const started = performance.now();
  const ending = await transport.ask('knowledge.search', { sources, query, topK, minScore }, deadlineMs).then(
    (result) => ({ status: 'completed' as const, result: result as unknown as Json }),
    (error: unknown) => {
      if (!(error instanceof Problem)) throw error;
      return {
        status: 'error' as const,
        error: { code: error.code, message: error.message },
        reason: error.reason,
      };
    },
  );
  return { ...ending, sent: true, durationMs: Math.round(performance.now() - started) };
}
