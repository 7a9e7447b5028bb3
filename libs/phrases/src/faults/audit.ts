export const AUDIT_FAULTS = {
  'audit.dead_letter_not_found': 'There is no such dead letter.',
  'audit.dead_letter_unreadable': 'This message is not one that Wakil wrote, so it can only be deleted.',
  'audit.cursor_out_of_range': ({ after, upTo }: { after: number; upTo: number }) =>
    `The log has the events after ${after}, up to ${upTo}: retention has passed this cursor, or a backup was restored. Leave the cursor out to start from the oldest event.`,
  'audit.no_such_time': 'is not a time that exists',
  'audit.period_too_long': ({ limit, step }: { limit: number; step: string }) =>
    `must be before "to", by at most ${limit} ${step}s`,
  'audit.run_not_found': 'The log has no such run.',
};
