// A draft's rules, tried on the runs in the log.
import { Decision } from '../runs/checks';
import { RUN_STATES, type RunState } from '../runs/runs';
import { Choice, Instant, Nested, Text, Whole } from '../shapes/fields';
import { ACTION_ID, ID } from '../shapes/formats';

export const GAP_REASONS = [
  'erased',
  'new_argument',
  'masked_value',
  'context_not_logged',
  'lookup_changed',
  'lookup_not_answered',
  'too_costly',
] as const;
export type GapReason = (typeof GAP_REASONS)[number];

export class ReplayQuery {
  @Text({ format: ID }) agentId!: string;
  @Text({ format: ACTION_ID }) actionId!: string;
}

/** Something that a rule reads, and that the log lacks, or another reason why a run cannot be judged. */
export class Gap {
  @Choice(GAP_REASONS) reason!: GapReason;
  @Text({ optional: true, description: 'Like `args.pin`, `context.tier` or `order`' }) name?: string;
}

export class ReplayedRun {
  @Text() id!: string;
  @Instant() startedAt!: string;
  @Choice(RUN_STATES, { description: 'What really became of it' }) status!: RunState;
  @Text({ optional: true, description: 'What really refused it' }) refusedBy?: string;
  @Choice(['refused', 'cannot_tell']) verdict!: 'refused' | 'cannot_tell';
  @Text({ optional: true, description: 'What the visitor would have been told' }) message?: string;
  @Nested(() => Decision, { optional: true }) decision?: Decision;
  @Nested(() => Gap, { optional: true, description: 'Why it cannot be told' }) gap?: Gap;
}

export class Replay {
  @Whole({ description: "The action's newest runs, at most 1,000, without previews" }) runs!: number;
  @Whole() passed!: number;
  @Whole() refused!: number;
  @Whole() cannotTell!: number;
  @Nested(() => ReplayedRun, { list: true, description: 'Those that did not pass, newest first' })
  items!: ReplayedRun[];
}
