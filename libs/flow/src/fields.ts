// Reads and changes a node's fields by their declared kind, so that no rule has to know a node type.
import type { JsonObject } from '@wakil/json';
import { type Answers, type Field, type FieldKind, type Fields, type FlowNode, typeOf } from '@wakil/nodes';

type Holder = Record<string, unknown>;

/** One field of one node, whether it is set or not. */
export interface NodeField<Declared extends Field = Field> {
  name: string;
  /** From the node: `next`, or `choices[1].next`. */
  path: string;
  field: Declared;
  value: unknown;
  /** The node, or the item of a list, that has the field. */
  holder: Holder;
}

function fieldsAt(fields: Fields, holder: Holder, prefix: string): NodeField[] {
  const own = Object.entries(fields).map(([name, field]) => ({
    name,
    path: prefix + name,
    field,
    value: holder[name],
    holder,
  }));
  const ofItems = own.flatMap(({ field, value, path }) => {
    if (!value) return [];
    if (field.kind === 'group') return fieldsAt(field.fields, value as Holder, `${path}.`);
    return field.kind === 'list'
      ? (value as Holder[]).flatMap((item, index) => fieldsAt(field.fields, item, `${path}[${index}].`))
      : [];
  });
  return [...own, ...ofItems];
}

/** The node's own fields, and then those of its groups and of the items in its lists. */
export const fieldsOf = (node: FlowNode): NodeField[] => fieldsAt(typeOf(node).fields, node, '');

export const fieldsOfKind = <Kind extends FieldKind>(node: FlowNode, kind: Kind) =>
  fieldsOf(node).filter((one): one is NodeField<Field & { kind: Kind }> => one.field.kind === kind);

type Change = (field: NodeField) => unknown;

function changeAt(fields: Fields, holder: Holder, prefix: string, change: Change): Holder {
  const changed = { ...holder };
  for (const [name, field] of Object.entries(fields)) {
    const [path, value] = [prefix + name, holder[name]];
    changed[name] =
      field.kind === 'group'
        ? value && changeAt(field.fields, value as Holder, `${path}.`, change)
        : field.kind === 'list'
          ? (value as Holder[] | undefined)?.map((item, index) =>
              changeAt(field.fields, item, `${path}[${index}].`, change),
            )
          : change({ name, path, field, value, holder });
  }
  return Object.fromEntries(Object.entries(changed).filter(([, value]) => value !== undefined));
}

/** A copy of the node with what `change` gives for each field. Undefined leaves the field out. */
export const changeFields = (node: FlowNode, change: Change): FlowNode =>
  changeAt(typeOf(node).fields, node, '', change) as FlowNode;

const valuesOf = (node: FlowNode, kind: FieldKind) =>
  fieldsOfKind(node, kind).flatMap(({ value }) => value ?? []);

/** The action that the node runs, with its arguments' templates and the field that holds them. */
export function actionCallOf(node: FlowNode): { id: string; args: JsonObject; argsPath: string } | undefined {
  const [id] = valuesOf(node, 'action') as string[];
  if (id === undefined) return undefined;
  const { value = {}, path = '' } = fieldsOfKind(node, 'arguments')[0] ?? {};
  return { id, args: value as JsonObject, argsPath: path };
}

/** The ids of the actions that the node offers to a model. */
export const toolsOf = (node: FlowNode) => valuesOf(node, 'tools') as string[];

export const sourcesOf = (node: FlowNode) => valuesOf(node, 'sources') as string[];

/** The templates that the node shows to the visitor, as one text. Undefined if it has none. */
export function wordsOf(node: FlowNode): string | undefined {
  const said = fieldsOfKind(node, 'template').flatMap(({ field, value }) =>
    field.purpose === 'said' && typeof value === 'string' ? value : [],
  );
  return said.length ? said.join('\n') : undefined;
}

export const isQuestion = (node: FlowNode): boolean => !!typeOf(node).answers;

/** Undefined unless the node is a question. */
export const answersOf = (node: FlowNode): Answers | undefined => typeOf(node).answers?.(node);
