import type { Json, JsonObject } from '@wakil/json';
import type { Reason } from '@wakil/phrases';
import { RunData } from '../events/event-data';
import { FaultReason } from '../problems/problem';
import { Checks } from '../runs/checks';
import { Confirmation, RUN_STATES, type RunState } from '../runs/runs';
import { SessionFilter } from '../sessions/session-filter';
import { AnyObject, AnyValue, Choice, Flag, Instant, Nested, Text } from '../shapes/fields';
import { ACTION_ID, ID } from '../shapes/formats';
import { Page, PageQuery } from '../shapes/paging';
import { RUN_OUTCOMES, type RunOutcome } from './run-outcome';

export class LoggedRunQuery extends PageQuery {
  @Text({ optional: true, format: ID }) agentId?: string;
  @Text({ optional: true, format: ACTION_ID }) actionId?: string;
  @Choice(RUN_STATES, { optional: true }) status?: RunState;
  @Choice(RUN_OUTCOMES, { optional: true }) outcome?: RunOutcome;
  @Flag({ optional: true, description: 'True for previews alone, and false to leave them out' })
  preview?: boolean;
  @SessionFilter() sessionId?: string;
  @Text({ optional: true, max: 200 }) conversationId?: string;
  @Text({ optional: true, max: 100, description: "The action's type" }) type?: string;
  @Instant({ optional: true, description: 'Started at or after' }) from?: string;
  @Instant({ optional: true, description: 'Started before' }) to?: string;
}

export class LoggedRunPage extends Page {
  @Nested(() => RunData, { list: true }) items!: RunData[];
}

export class RunStep {
  @Instant() time!: Date;
  @Choice(RUN_STATES) status!: RunState;
  @Text({ optional: true }) waitingFor?: string;
  @Nested(() => Confirmation, { optional: true }) confirmation?: Confirmation;
  @Nested(() => Checks, { optional: true }) checks?: Checks;
  @Text({ optional: true, description: 'Of whoever approved, rejected or settled it' }) note?: string;
}

export class LoggedRun extends RunData {
  @Nested(() => RunStep, { list: true }) timeline!: RunStep[];
  @Flag({ description: 'The arguments, the result and the error message were erased' }) erased!: boolean;
  @AnyObject({ optional: true }) args?: JsonObject;
  @AnyValue({ optional: true }) result?: Json;
  @Text({ optional: true }) errorMessage?: string;
  @Nested(() => FaultReason, { optional: true }) errorReason?: Reason;
}

export class DeadLetter {
  @Text() id!: string;
  @Instant() time!: Date;
  @Text() consumer!: string;
  @Text() stream!: string;
  @Text() reason!: string;
}

export class DeadLetterPage extends Page {
  @Nested(() => DeadLetter, { list: true }) items!: DeadLetter[];
}

export class ConversationRuns {
  @Nested(() => RunData, { list: true, description: 'The newest 100' }) items!: RunData[];
}
