import { Arg } from '../calls/arg';
import { Condition } from '../calls/condition';
import { HttpRequest } from '../calls/http-request';
import type { Source } from '../knowledge/source';
import { Choice, Decimal, Flag, Nested, Text, TextMap, Whole } from '../shapes/fields';
import { ACTION_ID, ID } from '../shapes/formats';

export class ConfirmSetting {
  @Flag({
    optional: true,
    description: 'Unless given: on where there is a confirm setting, and for every HTTP method but GET',
  })
  enabled?: boolean;
  @Text({ optional: true, min: 1, max: 300 }) title?: string;
  @Text({ optional: true, min: 1, max: 60 }) confirmLabel?: string;
  @Text({ optional: true, min: 1, max: 60 }) cancelLabel?: string;
}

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

export class HttpAction extends AnyAction {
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
}

export class PageAction extends AnyAction {
  @Choice(['page']) type!: 'page';
  @Text({ min: 1, max: 200, description: 'The name that the page registered' }) function!: string;
  @Flag({ optional: true, description: 'Runs only for a visitor who is logged in' }) private?: boolean;
  @Nested(() => Arg, { optional: true, list: { max: 500 } }) args?: Arg[];
  @Whole({ optional: true, min: 1 }) timeoutMs?: number;

  // What a page says of a visitor proves nothing.
  saveToContext?: never;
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
  @Decimal({ optional: true, min: 0, max: 1 }) minScore?: number;

  /** Never given: publishing adds it, for a live source, to the copy that runs. */
  lookup?: Lookup;
  // Knowledge is the same for every visitor.
  private?: never;
  args?: never;
  saveToContext?: never;
}

export const ACTION_SHAPES = { http: HttpAction, page: PageAction, knowledge: KnowledgeAction };
export type Action = HttpAction | PageAction | KnowledgeAction;
