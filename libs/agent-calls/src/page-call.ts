import type { PageAction } from '@wakil/contracts';
import type { PreparedCall } from '@wakil/http-call';

/** A function on the page, as far as it is like any other call. */
export type PageCall = Pick<PreparedCall, 'args' | 'isWrite' | 'needs' | 'timeoutMs'> & { page: PageAction };

export const pageCallOf = (page: PageAction): PageCall => ({
  page,
  args: page.args ?? [],
  // Wakil cannot know what it does, so it is run at most once.
  isWrite: true,
  needs: { context: [], secrets: [] },
  timeoutMs: page.timeoutMs,
});
