import {
  type Arg,
  type Ask,
  contextOfFilters,
  isFlowTemplate,
  type KnowledgeAction,
  MAX_QUERY_LENGTH,
  Problem,
  toFailure,
  writtenValuesOf,
} from '@wakil/contracts';
import { CallError, type CallInput, type CallOutcome, type PreparedCall } from '@wakil/http-call';
import type { Json, JsonObject } from '@wakil/json';
import type { Transport } from '@wakil/messaging';
import { MIN_SCORE } from '@wakil/nodes';
import { callerFiltersOf, filtersArg } from './caller-filters';
import { fillFilters } from './fill-filters';

const DEFAULT_TOP_K = 3;

/** A search, as far as it is like any other call. */
export type SearchCall = Pick<PreparedCall, 'args' | 'isWrite' | 'needs' | 'timeoutMs'> & {
  search: KnowledgeAction;
};

type SearchInput = Pick<CallInput, 'args' | 'context'> & { team?: string };

function argsOf({ queryHint: description, filters, filterable }: KnowledgeAction): Arg[] {
  const args: Arg[] = [
    { name: 'query', type: 'string', required: true, min: 1, max: MAX_QUERY_LENGTH, description },
  ];
  if (filterable?.length) args.push(filtersArg(filterable));
  // Only a search node has such values, and only its flow can start it.
  if (writtenValuesOf(filters).some(({ value }) => isFlowTemplate(value)))
    args.push({ name: 'variables', type: 'object' });
  return args;
}

export const searchCallOf = (search: KnowledgeAction): SearchCall => ({
  search,
  args: argsOf(search),
  isWrite: false,
  needs: { context: contextOfFilters(search.filters), secrets: [] },
});

function questionOf(search: KnowledgeAction, { args, context, team }: SearchInput): Ask<'knowledge.search'> {
  const { sources, topK = DEFAULT_TOP_K, minScore = MIN_SCORE, filters = [] } = search;
  return {
    sources,
    team,
    query: args.query as string,
    topK,
    minScore,
    agentFilters: fillFilters(filters, { context, variables: args.variables as JsonObject | undefined }),
    filters: callerFiltersOf(args),
  };
}

export async function sendSearch(
  transport: Transport,
  { search }: SearchCall,
  input: SearchInput,
  deadlineMs: number,
): Promise<CallOutcome> {
  const started = performance.now();
  const timing = () => ({ sent: true, durationMs: Math.round(performance.now() - started) });
  try {
    const result = await transport.ask('knowledge.search', questionOf(search, input), deadlineMs);
    return { status: 'completed', result: result as unknown as Json, ...timing() };
  } catch (error) {
    if (!(error instanceof Problem || error instanceof CallError)) throw error;
    // The knowledge service refuses a request only for the caller's filters, which are arguments here.
    const code = error.code === 'invalid_request' ? 'invalid_arguments' : error.code;
    return { status: 'error', error: toFailure(code, error.reason), ...timing() };
  }
}
