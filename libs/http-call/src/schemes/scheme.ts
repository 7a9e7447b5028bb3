import type { Credential } from '../masking/masker';
import type { NamedSecret } from '../outbound';
import type { Bounds } from '../sending/connections';

/** What a secret gives one send. */
export interface Authentication {
  /** What `{{secrets.X}}` stands for. */
  value: string;
  /** What else must be masked in the answer. */
  hidden: Credential[];
  /** To be called when the API answers 401, so that the next send gets another value. */
  onRefused?: () => void;
}

/** One way to turn a stored secret into what an API wants to see. It is asked again for each send. */
export interface Scheme {
  /** Undefined for a secret of another kind. Throws a `CallError` if it has nothing to give by the call's deadline. */
  authenticate(secret: NamedSecret, bounds: Bounds): Authentication | Promise<Authentication> | undefined;
}
