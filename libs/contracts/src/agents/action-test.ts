import type { Json, JsonObject } from '@wakil/json';
import { type Method, METHODS } from '../calls/http-request';
import { Failure } from '../problems/problem';
import { AnyObject, AnyValue, Choice, Flag, Nested, Text, TextMap, Whole } from '../shapes/fields';
import { HttpAction } from './actions';

export class NewActionTest {
  @Nested(() => HttpAction) action!: HttpAction;
  @AnyObject({ optional: true }) args?: JsonObject;
  @AnyObject({ optional: true, description: 'Sample context, for a private action' }) context?: JsonObject;
  @Text({ optional: true, max: 32_000, description: 'Sample cookies, as in a Cookie header' })
  cookies?: string;
}

/** A filled request, with its credentials masked. */
export class ShownRequest {
  @Choice(METHODS) method!: Method;
  @Text() url!: string;
  @TextMap() headers!: Record<string, string>;
  @Text({ optional: true }) body?: string;
  @Text({ optional: true, description: 'What the signature was made over' }) signedText?: string;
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
