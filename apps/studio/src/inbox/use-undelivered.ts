import { useQuery } from '@tanstack/react-query';
import { unwrap } from '@wakil/client';
import type { UndeliveredQuery } from '@wakil/contracts';
import { api } from '../api/api';

const EVERY_MS = 5000;

/** It is read again also while the tab is in the background, like the inbox. */
export const useUndelivered = (query: UndeliveredQuery = {}) =>
  useQuery({
    queryKey: ['undelivered', query],
    queryFn: () => unwrap(api.GET('/v1/channels/undelivered', { params: { query } })),
    placeholderData: (before) => before,
    refetchInterval: EVERY_MS,
    refetchIntervalInBackground: true,
  });

/** Those that will not go out unless a person sends them again. */
export const useStuckCount = (): number =>
  useUndelivered().data?.items.filter(({ status }) => status === 'failed' || status === 'unknown').length ??
  0;
