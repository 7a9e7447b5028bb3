// The runs that need a person, and what that person says.
import type { Json, JsonObject } from '@wakil/json';
import { AnyObject, AnyValue, Choice, Instant, Nested, Text, Whole } from '../shapes/fields';
import { ID } from '../shapes/formats';
import { Page, PageQuery } from '../shapes/paging';
import { Checks } from './checks';
import { Quote, Run } from './runs';

/** `settling` is a write that waits for its result, or has ended with an unknown outcome. */
export const NEEDS = ['approval', 'settling'] as const;
export type Need = (typeof NEEDS)[number];

export class OpenRunQuery extends PageQuery {
  @Choice(NEEDS) needs!: Need;
  @Text({ optional: true, format: ID }) agentId?: string;
  @Text({ optional: true, max: 200 }) conversationId?: string;
}

export class OpenRun extends Run {
  @Text() agentId!: string;
  @Text() agentName!: string;
  @Text() actionId!: string;
  @Text() actionName!: string;
  @Text({ optional: true }) conversationId?: string;
  @Instant() startedAt!: string;
  @Nested(() => Quote, { description: 'What the visitor saw' }) quote!: Quote;
  @AnyObject({ description: 'As they are sent, with sensitive ones masked' }) args!: JsonObject;
  @Text({ optional: true, description: "The visitor's, unless they have left" }) account?: string;
  @AnyObject({ optional: true, description: "The visitor's visible context" }) visible?: JsonObject;
  @Nested(() => Checks, { optional: true, description: 'Why it needs approval, or what the API last said' })
  checks?: Checks;
}

export class OpenRunPage extends Page {
  @Nested(() => OpenRun, { list: true }) items!: OpenRun[];
  @Whole({ description: 'On all pages' }) total!: number;
}

export class ApprovalAnswer {
  @Text({ optional: true, max: 2000, description: 'For the log. The visitor never sees it' }) note?: string;
}

export class Settlement extends ApprovalAnswer {
  @Choice(['completed', 'error'], { description: '`error` says that it had no effect' })
  status!: 'completed' | 'error';
  @AnyValue({ optional: true, description: "It becomes the run's result" }) result?: Json;
}
