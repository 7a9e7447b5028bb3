import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import type { Need, OpenRunQuery } from '@wakil/contracts';
import { api } from '../api/api';

const PAGE = 20;
const LIST_EVERY_MS = 3000;
const COUNT_EVERY_MS = 5000;

export type OpenRunFilter = Pick<OpenRunQuery, 'needs' | 'agentId' | 'conversationId'>;

const read = (query: OpenRunFilter & { limit: number; cursor?: string }) =>
  unwrap(api.GET('/v1/runs', { params: { query } }));

export const useOpenRuns = (filter: OpenRunFilter) =>
  useInfiniteQuery({
    queryKey: ['open runs', filter],
    queryFn: ({ pageParam }) => read({ ...filter, limit: PAGE, cursor: pageParam }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next as string | null,
    refetchInterval: LIST_EVERY_MS,
  });

/** It is read again also while the tab is in the background, like the inbox. */
export const useOpenCount = (needs: Need): number =>
  useQuery({
    queryKey: ['open count', needs],
    queryFn: () => read({ needs, limit: 1 }),
    refetchInterval: COUNT_EVERY_MS,
    refetchIntervalInBackground: true,
  }).data?.total ?? 0;
