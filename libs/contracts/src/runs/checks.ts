// What a run's record says of its policy.
import type { Json, JsonObject } from '@wakil/json';
import type { Reason } from '@wakil/phrases';
import { Failure, FaultReason } from '../problems/problem';
import { AnyObject, AnyValue, Instant, Nested, NestedMap, Text, Whole } from '../shapes/fields';

/** A lookup, or a call of the status action. */
export class ReadRecord {
  @Text() actionId!: string;
  @AnyObject() args!: JsonObject;
  @Whole({ optional: true }) httpStatus?: number;
  @Whole() durationMs!: number;
  @AnyValue({ optional: true }) result?: Json;
  @Nested(() => Failure, { optional: true }) error?: Failure;
}

/** The part of a policy that refused a run, held it for approval, or told how it ended. */
export class Decision {
  @Text({ description: "A rule's or limit's id, or a path like `rules[0]`, `lookups.order` or `approval`" })
  by!: string;
  @Text({ optional: true, description: 'As the builder wrote it' }) expression?: string;
  @AnyObject({ description: 'What it read, by path. Sensitive arguments and hidden context are masked' })
  values!: JsonObject;
  @Text({ optional: true, description: 'Why it could not be evaluated' }) fault?: string;
  @Nested(() => FaultReason, { optional: true, description: 'What the fault says' }) reason?: Reason;
}

/** One evaluation of a run's policy. */
export class Checks {
  @Instant() now!: string;
  @AnyObject({ optional: true, description: 'The visible context that the policy reads' })
  context?: JsonObject;
  @NestedMap(() => ReadRecord, { optional: true, description: 'A call of the status action is `settle`' })
  lookups?: Record<string, ReadRecord>;
  @Nested(() => Decision, { optional: true, description: 'Absent if everything held' }) decision?: Decision;
}
