// The `data` of public events: ids, names, statuses and timings. Never an argument, a result or a message.
import type { Json, JsonObject } from '@wakil/json';
import type { Reason } from '@wakil/phrases';
import type { Arg } from '../calls/arg';
import { CHANNEL_TYPES, type ChannelType } from '../channels/channel';
import { type Rating, VERDICTS } from '../conversations/chat';
import { ERROR_CODES, type ErrorCode } from '../problems/error-codes';
import type { Checks } from '../runs/checks';
import {
  type Confirmation,
  type Quote,
  RUN_STATES,
  RUN_STATUSES,
  type RunState,
  type RunStatus,
  type Wait,
  WAITS,
} from '../runs/runs';
import { Choice, Flag, Instant, Text, Whole } from '../shapes/fields';

export class RunData {
  @Text() id!: string;
  @Whole({ description: "Counts a run's changes from 1" }) revision!: number;
  @Text() agentId!: string;
  @Whole({ description: '0 for a preview of the draft' }) agentVersion!: number;
  @Text() actionId!: string;
  @Text() actionName!: string;
  @Text({ description: "The action's type" }) type!: string;
  @Choice(RUN_STATES) status!: RunState;
  @Choice(WAITS, { optional: true }) waitingFor?: Wait;
  @Text({ optional: true }) sessionId?: string;
  @Text({
    optional: true,
    description: "When the session's previous visitor left, or empty if it has had none. Absent if not known",
  })
  stay?: string;
  @Text({ optional: true }) conversationId?: string;
  @Text() startedBy!: string;
  @Text({ optional: true }) confirmedBy?: string;
  @Instant() startedAt!: string;
  @Whole() durationMs!: number;
  @Whole({ optional: true }) httpStatus?: number;
  @Choice(Object.keys(ERROR_CODES), { optional: true }) errorCode?: ErrorCode;
  @Flag({ optional: true }) outcomeUnknown?: boolean;
  @Flag({ optional: true, description: 'The API has taken the write, and has not said that it is done' })
  accepted?: boolean;
  @Text({ optional: true, description: "With `rule_refused`: the rule's or limit's id, or its path" })
  refusedBy?: string;
  @Flag({ optional: true, description: 'It was refused because its policy could not be checked' })
  unchecked?: boolean;
  @Text({ optional: true }) approvedBy?: string;
  @Text({ optional: true }) rejectedBy?: string;
  @Text({ optional: true, description: 'Who said how it ended, or `action:<id>` for a status action' })
  settledBy?: string;
  @Flag({
    optional: true,
    description: 'Its caller may have gone on: it has waited for staff or for the API',
  })
  deferred?: boolean;
  @Choice(RUN_STATUSES, { optional: true, description: 'How it had ended before it was settled' })
  previousStatus?: RunStatus;
}

/** What a run's event holds, sealed, in its `personal` part. */
export interface RunPersonal {
  args: JsonObject;
  confirmation?: Confirmation;
  form?: Arg[];
  result?: Json;
  errorMessage?: string;
  errorReason?: Reason;
  /** Where its action has a policy. It lasts from the card to the receipt. */
  quote?: Quote;
  /** Those that led to this revision. */
  checks?: Checks;
  /** Of whoever approved, rejected or settled it in this revision. */
  note?: string;
}

export class SessionData {
  @Text() sessionId!: string;
  @Text() agentId!: string;
  @Text() actor!: string;
  @Text({ optional: true, description: 'The login that began or ended' }) loginId?: string;
  @Text({ optional: true, description: 'The host of the MCP client that was let in' }) client?: string;
  @Instant({ optional: true, description: 'An erasure spares what the session did before this' })
  from?: string;
  @Instant({ optional: true, description: 'An erasure spares what the session did from this on' })
  until?: string;
}

export class ConversationData {
  @Text({ description: "Also its transcript's id" }) id!: string;
  @Text() agentId!: string;
  @Whole({ description: '0 for a preview of the draft' }) agentVersion!: number;
  @Text({ optional: true, description: 'Absent for a preview' }) sessionId?: string;
  @Choice(CHANNEL_TYPES, { optional: true, description: 'Absent on the web' }) channel?: ChannelType;
  @Text({ optional: true }) nodeId?: string;
  @Whole({ optional: true, description: 'Of a turn' }) durationMs?: number;
  @Whole({ optional: true, description: 'Of a turn' }) inputTokens?: number;
  @Whole({ optional: true, description: 'Of a turn' }) outputTokens?: number;
  @Choice(Object.keys(ERROR_CODES), { optional: true }) errorCode?: ErrorCode;
  @Text({ optional: true, description: 'Of a rating' }) messageId?: string;
  @Choice(VERDICTS, { optional: true }) verdict?: Rating['verdict'];
  @Text({ optional: true, description: 'The operator' }) actor?: string;
  @Text({ optional: true, description: 'The model that failed' }) model?: string;
  @Text({ optional: true, description: 'The second model, if it was asked instead' }) answeredBy?: string;
  @Text({ optional: true, description: 'Of a refused call' }) actionId?: string;
  @Text({ optional: true, description: "As a run's. Only where the log keeps a detail" }) stay?: string;
}

/** What a conversation's event may hold, sealed, in its `personal` part. */
export interface ConversationPersonal {
  /** What an operator wrote, a rating's remark, or why something failed or was refused. It may quote the visitor. */
  detail: string;
  /** Where Wakil worded the detail. */
  reason?: Reason;
}

export class SyncData {
  @Text() id!: string;
  @Text() sourceId!: string;
  @Text({ optional: true }) team?: string;
  @Whole({ optional: true }) recordCount?: number;
  @Whole({ optional: true }) durationMs?: number;
  @Choice(Object.keys(ERROR_CODES), { optional: true }) errorCode?: ErrorCode;
}

export class ConfigData {
  @Choice(['agent', 'action', 'secret', 'key', 'source', 'answer', 'staff', 'backup', 'webhook']) kind!:
    'agent' | 'action' | 'secret' | 'key' | 'source' | 'answer' | 'staff' | 'backup' | 'webhook';
  @Text() id!: string;
  @Text() actor!: string;
  @Text({ optional: true }) team?: string;
  @Whole({ optional: true }) version?: number;
  @Text({ optional: true, description: 'Of a publication that needs a second person' }) requestId?: string;
  @Text({ optional: true }) approvedBy?: string;
  @Text({ optional: true }) actionId?: string;
  @Text({ optional: true, description: 'Of a Test call' }) method?: string;
  @Text({ optional: true, description: 'Of a Test call, or of a webhook' }) host?: string;
}
