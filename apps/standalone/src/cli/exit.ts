export const EXIT = { failed: 1, usage: 2, unreachable: 3, waiting: 4, outcomeUnknown: 5 } as const;

/** Ends a command with a message for the person. */
export class CommandError extends Error {
  constructor(
    message: string,
    readonly exit: keyof typeof EXIT = 'failed',
  ) {
    super(message);
  }
}
