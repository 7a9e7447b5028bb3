// Which of a node's fields its form shows, and where. A field that has a value or a fault is always shown.
import type { Field, FieldKind, FieldName, Fields } from '@wakil/nodes';

/** The form's inputs come in this order. Branches are edited below it. */
const ORDER: Record<Exclude<FieldKind, 'branch'>, number> = {
  template: 1,
  plain: 1,
  condition: 1,
  pattern: 1,
  action: 2,
  tools: 2,
  sources: 2,
  nodes: 2,
  phrases: 2,
  arguments: 3,
  list: 3,
  group: 3,
  comparison: 3,
  questions: 3,
  option: 3,
  flag: 3,
  filters: 3,
  instructions: 4,
  integer: 5,
  decimal: 5,
  bound: 5,
};

export type Edited = Exclude<Field, { kind: 'branch' }>;

export interface DeclaredInput {
  name: string;
  declared: Edited;
}

type Values = Partial<Record<string, unknown>>;

const isBounded = ({ expects }: Values) => expects === 'number' || expects === 'date';

/** Fields that have a use only with some values of the others. */
const APPLIES: Partial<Record<FieldName<FieldKind>, (values: Values) => boolean>> = {
  choicesFrom: ({ expects, pattern }) => !expects && !pattern,
  expects: ({ choicesFrom }) => !choicesFrom,
  pattern: ({ choicesFrom }) => !choicesFrom,
  min: isBounded,
  max: isBounded,
  region: ({ expects }) => expects === 'phone',
  when: ({ value, test }) => !value && !test,
  value: ({ when }) => !when,
  test: ({ when }) => !when,
};

const RARE: string[] = ['region', 'pattern', 'value', 'test'] satisfies FieldName<FieldKind>[];

export const applies = (name: string, values: object): boolean =>
  APPLIES[name as keyof typeof APPLIES]?.(values) ?? true;

/** These are folded away. So are the optional details of a list's items. */
export const isRare = ({ name, declared }: DeclaredInput): boolean =>
  RARE.includes(name) || (declared.kind === 'template' && !!declared.hasItem && !!declared.optional);

/** These are short, and stand side by side. */
export const isNumber = ({ declared }: DeclaredInput): boolean => ORDER[declared.kind] === ORDER.integer;

export const inputsOf = (fields: Fields): DeclaredInput[] =>
  Object.entries(fields)
    .flatMap(([name, declared]) => (declared.kind === 'branch' ? [] : { name, declared }))
    .sort((one, other) => ORDER[one.declared.kind] - ORDER[other.declared.kind]);
