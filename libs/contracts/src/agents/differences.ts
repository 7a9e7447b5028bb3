import type { Json } from '@wakil/json';
import { AnyValue, Choice, Text } from '../shapes/fields';

export class Difference {
  @Text({ description: 'An action or a node is named by its id: actions[transfer].request.url' })
  path!: string;
  @Choice(['added', 'removed', 'changed']) change!: 'added' | 'removed' | 'changed';
  @AnyValue({ optional: true }) before?: Json;
  @AnyValue({ optional: true }) after?: Json;
}
