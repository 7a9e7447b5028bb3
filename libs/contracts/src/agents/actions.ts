import { MIN_SCORE } from '@wakil/nodes';
import { Arg } from '../calls/arg';
import { Condition } from '../calls/condition';
import { HttpRequest } from '../calls/http-request';
import { FilterTemplate, MAX_FILTERS } from '../knowledge/filter-template';
import type { Source } from '../knowledge/source';
import { Choice, Decimal, Flag, Nested, NestedMap, Text, TextMap, Whole } from '../shapes/fields';
import { ACTION_ID, ID } from '../shapes/formats';
import { ApprovalSetting, ConfirmSetting, Limit, LookupSetting, Rule, SettleSetting } from './policy';

class AnyAction {
  @Text({ format: ACTION_ID }) id!: string;
  @Text({ min: 1, max: 200 }) name!: string;
  @Text({ optional: true, max: 4000 }) whenToUse?: string;
  @Nested(() => ConfirmSetting, { optional: true }) confirm?: ConfirmSetting;
  @Flag({
    optional: true,
    description: 'In an agent with a flow, a session token may also start it by /v1/runs and over MCP',
  })
  direct?: boolean;
}

class GuardedAction extends AnyAction {
  @NestedMap(() => LookupSetting, {
    optional: true,
    description: 'Reads, by the names that rules and texts use. Made before the card, and again at the yes',
  })
  lookups?: Record<string, LookupSetting>;
  @Nested(() => Rule, { optional: true, list: { max: 100 } }) rules?: Rule[];
  @Nested(() => Limit, { optional: true, list: { max: 20 } }) limits?: Limit[];
}

export class HttpAction extends GuardedAction {
  @Choice(['http']) type!: 'http';
  @Flag({ optional: true, description: 'Runs only for a visitor who is logged in' }) private?: boolean;
  @Nested(() => Arg, { optional: true, list: { max: 500 } }) args?: Arg[];
  @Nested(() => HttpRequest) request!: HttpRequest;
  @Nested(() => Condition, { optional: true, list: { max: 50 } }) success?: Condition[];
  @Text({
    optional: true,
    min: 1,
    max: 1000,
    list: { min: 1, max: 200 },
    description: 'Paths of the reply fields to keep',
  })
  fields?: string[];
  @TextMap({ optional: true, description: 'Context field to the path of its value in the reply' })
  saveToContext?: Record<string, string>;
  @Nested(() => ApprovalSetting, { optional: true, description: 'After the yes, an operator must agree' })
  approval?: ApprovalSetting;
  @Nested(() => SettleSetting, {
    optional: true,
    description: 'After an unknown outcome, a 202, or a reply that meets `pending`',
  })
  settle?: SettleSetting;
}

export class PageAction extends GuardedAction {
  @Choice(['page']) type!: 'page';
  @Text({ min: 1, max: 200, description: 'The name that the page registered' }) function!: string;
  @Flag({ optional: true, description: 'Runs only for a visitor who is logged in' }) private?: boolean;
  @Nested(() => Arg, { optional: true, list: { max: 500 } }) args?: Arg[];
  @Whole({ optional: true, min: 1 }) timeoutMs?: number;

  // What a page says of a visitor proves nothing.
  saveToContext?: never;
  // The page will be gone by then.
  approval?: never;
  settle?: never;
}

/** A live source's call. */
export type Lookup = Pick<HttpAction, 'request' | 'args' | 'success'> & Pick<Source, 'show' | 'records'>;

export const MAX_QUERY_LENGTH = 8000;

export class KnowledgeAction extends AnyAction {
  @Choice(['knowledge']) type!: 'knowledge';
  @Text({ optional: true, max: 4000, description: 'Tells a model how to write the query' })
  queryHint?: string;
  @Text({ format: ID, list: { min: 1, max: 100 } }) sources!: string[];
  @Whole({ optional: true, min: 1, max: 10, description: '3 unless given' }) topK?: number;
  @Decimal({ optional: true, min: 0, max: 1, description: `${MIN_SCORE} unless given` }) minScore?: number;
  @Flag({ optional: true, description: 'Runs only for a visitor who is logged in' }) private?: boolean;
  @Nested(() => FilterTemplate, {
    optional: true,
    list: { max: MAX_FILTERS },
    description: 'All must hold. In a private action a value may be `{{context.x}}`',
  })
  filters?: FilterTemplate[];
  @Text({
    optional: true,
    min: 1,
    max: 200,
    list: { max: 50 },
    description: 'Shown fields by which a model, or another caller, may narrow the search',
  })
  filterable?: string[];

  /** Never given: publishing adds it, for a live source, to the copy that runs. */
  lookup?: Lookup;
  args?: never;
  saveToContext?: never;
  lookups?: never;
  rules?: never;
  limits?: never;
  approval?: never;
  settle?: never;
}

export const ACTION_SHAPES = { http: HttpAction, page: PageAction, knowledge: KnowledgeAction };
export type Action = HttpAction | PageAction | KnowledgeAction;
