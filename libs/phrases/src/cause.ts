declare const worded: unique symbol;

/** A parameter that is another fault. It is given as a `Reason`, and reaches the wording already worded. */
export type Cause = string & { [worded]: true };
