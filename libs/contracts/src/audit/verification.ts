import { Choice, Flag, Instant, Nested, Text, Whole } from '../shapes/fields';

/** The chain's end at one moment, signed. Kept elsewhere, it shows a tail that was cut off. */
export class Checkpoint {
  @Whole({ min: 0 }) sequence!: number;
  @Instant() time!: string;
  @Text({ max: 64 }) hash!: string;
  @Text({ max: 64 }) signature!: string;
}

export class VerifyRequest {
  @Nested(() => Checkpoint, { optional: true, list: true }) checkpoints?: Checkpoint[];
}

const FINDINGS = ['edited', 'missing', 'unchained', 'personal', 'run', 'figures', 'checkpoint'] as const;

export class Finding {
  @Choice(FINDINGS) kind!: (typeof FINDINGS)[number];
  @Whole({ optional: true }) sequence?: number;
  @Text() message!: string;
}

export class Verification {
  @Flag() intact!: boolean;
  @Whole({ description: 'How many were checked' }) entries!: number;
  @Whole({ description: 'How many retention has removed' }) trimmed!: number;
  @Nested(() => Finding, { list: true, description: 'The first 100' }) findings!: Finding[];
}
