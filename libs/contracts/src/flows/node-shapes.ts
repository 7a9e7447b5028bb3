// The shape of each node type, made from the fields that its module in libs/nodes declares.
import { type Fallback, type Field, type Fields, NODE_TYPES, type NodeType } from '@wakil/nodes';
import { because } from '@wakil/phrases';
import { Comparison } from '../calls/condition';
import { FilterTemplate, MAX_FILTERS } from '../knowledge/filter-template';
import {
  AnyObject,
  Choice,
  Decimal,
  Field as FieldWith,
  Flag,
  Nested,
  Satisfies,
  Text,
  Whole,
} from '../shapes/fields';
import { ACTION_ID, ID } from '../shapes/formats';
import type { Shape } from '../shapes/shape';

const TEXT_LENGTH = 20_000;

const IF_UNSET: Record<Fallback, string> = {
  end: 'Left out, the flow ends',
  back: 'Left out, the flow goes back to its last question',
  menu: 'Left out, the flow goes back to its menu',
  next: '`next` unless given',
  askAgain: 'Left out, it is asked again',
  never: 'Left out, it is never taken',
};

export class Position {
  @Decimal() x!: number;
  @Decimal() y!: number;
}

type Decorators = Record<string, (target: object, name: string) => void>;

const isBound = (value: unknown) =>
  typeof value === 'number' || (typeof value === 'string' && value.length <= TEXT_LENGTH);

function decoratorOf(field: Field): Decorators[string] {
  const { optional, description } = field;
  const given = { optional, description };
  switch (field.kind) {
    case 'branch':
      return Text({ optional: true, format: ID, description: description ?? IF_UNSET[field.ifUnset] });
    case 'template':
      return Text({ ...given, min: 1, max: TEXT_LENGTH });
    case 'condition':
    case 'pattern':
      return Text({ ...given, min: 1, max: 4000 });
    case 'bound':
      return FieldWith(
        { oneOf: [{ type: 'number' }, { type: 'string' }] },
        (refuse) => [Satisfies('isBound', isBound, refuse(because('flow.bad_bound')))],
        given,
      );
    case 'option':
      return Choice(field.options, given);
    case 'phrases':
      return Text({ ...given, min: 1, max: 500, list: { min: 1, max: field.max } });
    case 'questions':
      return Text({ ...given, format: ID, list: { max: 20 } });
    case 'group': {
      const group = shapeOf(field.itemName, decoratorsOf(field.fields));
      return Nested(() => group, given);
    }
    case 'plain':
      return Text({ ...given, min: 1, max: field.maxLength });
    case 'instructions':
      return Text({ ...given, max: TEXT_LENGTH });
    case 'integer':
      return Whole({ ...given, min: field.min, max: field.max });
    case 'decimal':
      return Decimal({ ...given, min: field.min, max: field.max });
    case 'action':
      return Text({ ...given, format: ACTION_ID });
    case 'arguments':
      return AnyObject(given);
    case 'tools':
      return Text({ ...given, format: ACTION_ID, list: { min: 1 } });
    case 'sources':
      return Text({ ...given, format: ID, list: { min: 1, max: 100 } });
    case 'nodes':
      return Text({ ...given, format: ID, list: { min: optional ? 0 : 1, max: 20 } });
    case 'comparison':
      return Nested(() => Comparison, given);
    case 'filters':
      return Nested(() => FilterTemplate, { ...given, list: { max: MAX_FILTERS } });
    case 'flag':
      return Flag(given);
    case 'list': {
      const item = shapeOf(field.itemName, decoratorsOf(field.fields));
      return Nested(() => item, { ...given, list: { min: 1, max: field.max } });
    }
  }
}

const decoratorsOf = (fields: Fields): Decorators =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, decoratorOf(field)]));

/** A class of this name, as if each field had been written with its decorator. */
function shapeOf(name: string, decorators: Decorators): Shape {
  // eslint-disable-next-line @typescript-eslint/no-extraneous-class -- its fields are added below
  const shape = Object.defineProperty(class {}, 'name', { value: name });
  for (const [field, decorate] of Object.entries(decorators)) decorate(shape.prototype, field);
  return shape;
}

function nodeShapeOf({ type, fields }: NodeType): Shape {
  const { next, onError, ...own } = decoratorsOf(fields);
  return shapeOf(`${type.charAt(0).toUpperCase()}${type.slice(1)}Node`, {
    // What most types have in common is listed first.
    id: Text({ format: ID }),
    position: Nested(() => Position, { optional: true, description: 'On the canvas' }),
    ...(next && { next }),
    ...(onError && { onError }),
    type: Choice([type]),
    ...own,
  });
}

export const NODE_SHAPES = Object.fromEntries(NODE_TYPES.map((type) => [type.type, nodeShapeOf(type)]));
