import type { JsonObject } from '@wakil/json';

/** Who a visitor has shown themselves to be. */
export interface Proof {
  /** Empty where the login does not say who. */
  subject: string;
  /** The account name of a typed login. */
  account?: string;
  context: JsonObject;
  /** Set where the site vouches for the visitor: until when it does. */
  vouchedUntil?: number;
}
