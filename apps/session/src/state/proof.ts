import type { JsonObject } from '@wakil/json';

/** Who a visitor has shown themselves to be. */
export interface Proof {
  /** Empty where the login does not say who. */
  subject: string;
  /** The hash of a typed login's account name. */
  account?: string;
  /** That name or the JWT's subject, for an operator to read. */
  name?: string;
  context: JsonObject;
  /** Set where the site vouches for the visitor: until when it does. */
  vouchedUntil?: number;
}
