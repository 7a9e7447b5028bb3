import type { Json, JsonObject } from '@wakil/json';
import type { NodeTypeName } from '@wakil/nodes';
import type { Agent } from '../agents/agent';
import { CHANNEL_TYPES, type ChannelType } from '../channels/channel';
import type { Failure } from '../problems/problem';
import type { Run } from '../runs/runs';
import { AnyObject, AnyValue, Choice, Flag, Nested, Text, Whole } from '../shapes/fields';
import { ACTION_ID } from '../shapes/formats';

export class Mock {
  @Text({ format: ACTION_ID }) action!: string;
  @AnyValue({ optional: true }) result?: Json;
  @Text({ optional: true, min: 1, max: 2000, description: 'The run fails with this message' }) error?: string;
  @Whole({ optional: true, min: 200, max: 599, description: '202 is "accepted", and 404 "no such thing"' })
  httpStatus?: number;
  @Flag({ optional: true, description: 'A write leaves, and no answer comes' }) outcomeUnknown?: boolean;
}

export class MockVisitor {
  @AnyObject({ optional: true, description: 'What their login would bring' }) context?: JsonObject;
  @Flag({ optional: true, description: 'From the start. Otherwise, resolving a login logs them in' })
  loggedIn?: boolean;
}

/** A preview's `forwardedProps`. A write or a page action is never really run, even with no mock. */
export class PreviewSetting {
  @Nested(() => MockVisitor, { optional: true }) visitor?: MockVisitor;
  @Nested(() => Mock, { optional: true, list: { max: 1000 } }) mocks?: Mock[];
  @Flag({ optional: true, description: 'A hand-off times out. Otherwise, it is given back at once' })
  nobodyComes?: boolean;
  @Choice(CHANNEL_TYPES, { optional: true, description: 'The visitor is there, and not in the widget' })
  channel?: ChannelType;
}

/** What a preview's run has in place of a published version and a session. */
export interface RunPreview {
  agent: Agent;
  /** Absent while the mock visitor is logged out. */
  context?: JsonObject;
  /** The first for an action counts. */
  mocks?: Mock[];
}

/** The value of a preview's `wakil.debug` events. */
export type DebugEntry = { nodeId: string } & (
  | { kind: 'node'; type: NodeTypeName }
  | { kind: 'call'; actionId: string; args: Json }
  | ({ kind: 'result'; actionId: string } & Pick<
      Run,
      'status' | 'waitingFor' | 'result' | 'error' | 'refusedBy'
    >)
  /** The route that was taken, by its place from 1, or 0 for none. */
  | { kind: 'route'; route: number; label?: string; by: 'example' | 'model' | 'keywords' }
  | { kind: 'model'; model: string; inputTokens: number; outputTokens: number; durationMs: number }
  | { kind: 'error'; error: Failure }
);
