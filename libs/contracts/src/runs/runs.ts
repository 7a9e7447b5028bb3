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

export const WAITS = ['login', 'context', 'confirmation', 'page'] as const;
export type Wait = (typeof WAITS)[number];

export class NewRun {
  @Text({ format: ID }) agentId!: string;
  @Text({ format: ACTION_ID }) actionId!: string;
  @AnyObject({ optional: true }) args?: JsonObject;
  @Text({ optional: true, format: UUID, description: 'A session token implies its own' }) sessionId?: string;
}

/** What the visitor is asked to say yes to. */
export class Confirmation {
  @Text() title!: string;
  @Text() confirmLabel!: string;
  @Text() cancelLabel!: string;
  @Text({ optional: true, description: 'The same write was sent before, and its outcome is unknown' })
  warning?: string;
  @AnyObject() args!: JsonObject;
}

export class ConfirmQuery {
  @Whole({
    optional: true,
    min: 1,
    description: 'The revision that was shown. A yes to an earlier one does nothing',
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
}
