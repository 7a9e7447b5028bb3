import type { Json } from '@wakil/json';
import { AnyValue, Decimal, Flag, Text } from '../shapes/fields';

/** Tests of one value. */
export class Comparison {
  @AnyValue({ optional: true }) equals?: Json;
  @AnyValue({ optional: true, description: 'Also holds when the path finds nothing' }) differs?: Json;
  @Flag({ optional: true, description: 'Whether the path finds a value other than null' }) exists?: boolean;
  @AnyValue({ optional: true, description: 'A part of a text, or an item of a list' }) contains?: Json;
  @Decimal({ optional: true }) greaterThan?: number;
  @Decimal({ optional: true }) atLeast?: number;
  @Decimal({ optional: true }) lessThan?: number;
  @Decimal({ optional: true }) atMost?: number;
}

/** One thing that must hold for a reply to count as a success. */
export class Condition extends Comparison {
  @AnyValue({ optional: true, description: 'A status, a list of them, or a range like "200-299" or "2xx"' })
  status?: number | string | (number | string)[] | null;
  @Text({ optional: true, min: 1, max: 1000, description: 'JSONPath into the reply' }) path?: string;
}
