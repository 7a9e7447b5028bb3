import type { ModelChoice, Provider } from '@wakil/contracts';
import type { HttpCaller } from '@wakil/http-call';
import type { ModelSize } from '../../prompts/prompt';

/** A model, ready to be asked. */
export interface Endpoint extends Pick<
  ModelChoice,
  'temperature' | 'maxOutputTokens' | 'reasoningEffort' | 'timeoutMs' | 'body'
> {
  /** A digest of where it is, its name and its key. */
  id: string;
  provider: Provider;
  baseUrl: string;
  /** The query of every request, with no question mark. */
  query: string;
  name: string;
  key?: string;
  size: ModelSize;
  fetch: HttpCaller['fetch'];
}
