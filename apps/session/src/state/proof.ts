import type { StoredCookie } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';

/** What the API has given a visitor to be known by. */
export interface Credentials {
  context: JsonObject;
  cookies?: StoredCookie[];
  /** Set where the tokens come from an OAuth provider: which one. */
  issuedBy?: string;
}

/** Who a visitor has shown themselves to be. */
export interface Proof extends Credentials {
  /** Empty where the login does not say who. */
  subject: string;
  /** The hash of a typed login's account name, or of the account at a provider. */
  account?: string;
  /** That name or the JWT's subject, for an operator to read. */
  name?: string;
  /** Set where the site vouches for the visitor: until when it does. */
  vouchedUntil?: number;
}
