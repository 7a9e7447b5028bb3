import type { Json, JsonObject } from '@wakil/json';
import { Arg } from '../calls/arg';
import { Failure } from '../problems/problem';
import { AnyObject, AnyValue, Choice, Flag, Instant, Nested, Text, Whole } from '../shapes/fields';
import { ACTION_ID, ID, UUID } from '../shapes/formats';

export const RUN_STATUSES = ['completed', 'error', 'waiting', 'cancelled', 'timeout'] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

/** The log also has `running`: a run that was on record before its request left. */
export const RUN_STATES = [...RUN_STATUSES, 'running'] as const;
export type RunState = (typeof RUN_STATES)[number];

export const WAITS = ['login', 'context', 'confirmation', 'approval', 'page', 'result'] as const;
export type Wait = (typeof WAITS)[number];

export class NewRun {
  @Text({ format: ID }) agentId!: string;
  @Text({ format: ACTION_ID }) actionId!: string;
  @AnyObject({ optional: true }) args?: JsonObject;
  @Text({ optional: true, format: UUID, description: 'A session token implies its own' }) sessionId?: string;
}

export class QuoteRow {
  @Text() label!: string;
  @Text() value!: string;
}

/** What a run's card says that it does. */
export class Quote {
  @Text() title!: string;
  @Nested(() => QuoteRow, { list: true, description: 'To show in place of the arguments' }) rows!: QuoteRow[];
}

/** What the visitor is asked to say yes to. */
export class Confirmation {
  @Text() title!: string;
  @Nested(() => QuoteRow, {
    optional: true,
    list: true,
    description: 'If there are any, show these in place of the arguments',
  })
  rows?: QuoteRow[];
  @Text() confirmLabel!: string;
  @Text() cancelLabel!: string;
  @Text({ optional: true, description: 'The same write was sent before, and its outcome is unknown' })
  warning?: string;
  @Text({
    optional: true,
    description: 'The card has changed since their yes, or an operator must agree too',
  })
  note?: string;
  @AnyObject() args!: JsonObject;
}

export class ConfirmQuery {
  @Whole({
    optional: true,
    min: 1,
    description: 'The revision that was shown. An answer to an earlier one does nothing',
  })
  revision?: number;
}

export class Run {
  @Text() id!: string;
  @Whole({ description: "Counts the run's changes" }) revision!: number;
  @Choice(RUN_STATUSES) status!: RunStatus;
  @Choice(WAITS, { optional: true }) waitingFor?: Wait;
  @Instant({ optional: true, description: 'When a waiting run stops waiting' }) expiresAt?: Date;
  @Nested(() => Confirmation, { optional: true }) confirmation?: Confirmation;
  @Nested(() => Arg, {
    optional: true,
    list: true,
    description: 'What the visitor must type, for a login or for context',
  })
  form?: Arg[];
  @AnyValue({ optional: true }) result?: Json;
  @Whole({ optional: true }) httpStatus?: number;
  @Whole() durationMs!: number;
  @Nested(() => Failure, { optional: true }) error?: Failure;
  @Flag({ optional: true, description: 'A write left, and no answer or a 5xx came back' })
  outcomeUnknown?: boolean;
  @Flag({ optional: true, description: 'The API has taken the write, and has not said that it is done' })
  accepted?: boolean;
  @Text({ optional: true, description: "With `rule_refused`: the rule's or limit's id, or its path" })
  refusedBy?: string;
}

/** A run, as the reply to an approval, a rejection or a settling. */
export class DecidedRun extends Run {
  @Text({ optional: true, description: 'Somebody else was first, so this answer did not count' })
  alreadyDecidedBy?: string;
}
