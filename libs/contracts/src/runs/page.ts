import type { Json, JsonObject } from '@wakil/json';
import { AnyObject, AnyValue, Choice, Flag, Text, Whole } from '../shapes/fields';

export const PAGE_FAILURES = [
  'page_function_unknown',
  'page_function_failed',
  'page_result_invalid',
  'page_timeout',
] as const;

/** Given once, to the tab that claims the run. */
export class PageTask {
  @Text() function!: string;
  @AnyObject() args!: JsonObject;
  @Whole() timeoutMs!: number;
}

/** What came of a page's function. */
export class PageReport {
  @AnyValue({ optional: true }) result?: Json;
  @Choice(PAGE_FAILURES, { optional: true }) failure?: (typeof PAGE_FAILURES)[number];
  @Text({ optional: true, max: 2000, description: 'What the function threw' }) message?: string;
  @Flag({ optional: true, description: 'The function broke off, rather than refused, so it may have acted' })
  outcomeUnknown?: boolean;
}
