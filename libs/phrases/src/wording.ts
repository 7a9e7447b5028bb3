declare const worded: unique symbol;

/** A parameter that is another fault. It is given as a `Reason`, and reaches the wording already worded. */
export type Cause = string & { [worded]: true };

/** Gives what the reader calls a setting: its key in a file and over the API, and its control's label in the studio. */
export type Named = (key: string) => string;
