import type { Method, OpenSecret } from '@wakil/contracts';
import type { FilledRequest } from '@wakil/placeholders';

export const DEFAULT_HEADERS = { 'user-agent': 'Wakil', accept: 'application/json, */*;q=0.8' };

export interface Outbound extends FilledRequest {
  method: Method;
  /** Only its scheme, host and port count. */
  origin: URL;
}

export type NamedSecret = OpenSecret & { name: string };
