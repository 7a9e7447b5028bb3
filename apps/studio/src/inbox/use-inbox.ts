import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import { api } from '../api/api';

/** It is read again also while the tab is in the background, since an operator waits for it there. */
export const useInbox = (everyMs: number, limit = 100) =>
  useQuery({
    queryKey: ['inbox', limit],
    queryFn: () => unwrap(api.GET('/v1/conversations/inbox', { params: { query: { limit } } })),
    placeholderData: (before) => before,
    refetchInterval: everyMs,
    refetchIntervalInBackground: true,
  });
