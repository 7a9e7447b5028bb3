import type { Json, JsonObject } from '@wakil/json';
import { ShownRequest } from '../calls/shown-request';
import { Failure } from '../problems/problem';
import { AnyObject, AnyValue, Flag, Nested, Text, TextMap, Whole } from '../shapes/fields';
import { HttpAction } from './actions';

export class NewActionTest {
  @Nested(() => HttpAction) action!: HttpAction;
  @AnyObject({ optional: true }) args?: JsonObject;
  @AnyObject({ optional: true, description: 'Sample context, for a private action' }) context?: JsonObject;
  @Text({ optional: true, max: 32_000, description: 'Sample cookies, as in a Cookie header' })
  cookies?: string;
}

export class ActionTest {
  @Flag() success!: boolean;
  @Whole({ optional: true }) httpStatus?: number;
  @AnyValue({ description: "What a run's result would be" }) response!: Json;
  @TextMap({ optional: true, description: "The reply's headers, with credentials masked" })
  headers?: Record<string, string>;
  @Whole() durationMs!: number;
  @Nested(() => Failure, { optional: true }) error?: Failure;
  @Flag({ optional: true }) outcomeUnknown?: boolean;
  @Nested(() => ShownRequest, { optional: true, description: 'Left out if a value could not be filled in' })
  request?: ShownRequest;
}
