// Which variables a node sets, and which it uses.
import { type FilterTemplate, type Flow, isFlowTemplate, writtenValuesOf } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { type Field, type FlowNode, typeOf } from '@wakil/nodes';
import { fieldsOf, fieldsOfKind } from './fields';
import { variablesOfCondition } from './conditions';
import { inBraces, variablesIn } from './templates';
import { findAt, readVariable, type Variable } from './variable';

/** Read like nodes, but always set: `{{visitor.loggedIn}}`, and `{{context.x}}` for a visible field. */
export const BUILT_IN = ['visitor', 'context'];

/** Of these outputs, those that the node has as it is set up. */
export function ownOutputs(node: FlowNode, outputs: readonly string[] = []): readonly string[] {
  const { outputNeeds = {} } = typeOf(node);
  return outputs.filter((output) => outputNeeds[output]?.some((field) => field in node) ?? true);
}

/** The outputs that the node has when all goes well. */
export function mainOutputsOf(node: FlowNode): readonly string[] {
  const { next } = typeOf(node).fields;
  return next?.kind === 'branch' ? ownOutputs(node, next.outputs) : [];
}

/** The ids of those nodes that have this among their main outputs. */
export const nodesWithOutput = (nodes: FlowNode[], output: string): string[] =>
  nodes.filter((node) => mainOutputsOf(node).includes(output)).map(({ id }) => id);

export interface Use extends Variable {
  /** Where in the node it is used: `text`, `args.to` or `from[0]`. */
  at: string;
  field: Field;
}

/** Whether variables are looked for in the field's strings. */
export const holdsVariables = ({ kind }: Field): boolean =>
  ['template', 'arguments', 'instructions', 'comparison', 'bound', 'condition', 'filters'].includes(kind);

/** A string of a field that holds variables. `source` is Liquid, or CEL if the field is a condition. */
export interface Written {
  at: string;
  field: Field;
  source: string;
}

function writtenIn(value: Json | undefined, at: string, field: Field): Written[] {
  // The context in a filter is not the flow's to read, so it need not be visible.
  if (field.kind === 'filters')
    return writtenValuesOf(value as FilterTemplate[] | undefined).flatMap(({ path, value: source }) =>
      isFlowTemplate(source) ? { at: path, field, source } : [],
    );
  const isList = field.kind === 'template' && field.purpose === 'list';
  if (typeof value === 'string') return [{ at, field, source: isList ? inBraces(value) : value }];
  if (Array.isArray(value)) return value.flatMap((item, index) => writtenIn(item, `${at}[${index}]`, field));
  return Object.entries(isJsonObject(value) ? value : {}).flatMap(([name, item]) =>
    writtenIn(item, `${at}.${name}`, field),
  );
}

export const writtenOf = (node: FlowNode): Written[] =>
  fieldsOf(node).flatMap(({ field, value, path }) =>
    holdsVariables(field) ? writtenIn(value as Json | undefined, path, field) : [],
  );

const usesIn = ({ at, field, source }: Written): Use[] =>
  (field.kind === 'condition' ? variablesOfCondition(source) : variablesIn(source))
    .filter(({ node }) => node !== 'item' || !(field.kind === 'template' && field.hasItem))
    .map((variable) => ({ ...variable, at, field }));

export const usesOf = (node: FlowNode): Use[] => [
  ...writtenOf(node).flatMap(usesIn),
  ...fieldsOfKind(node, 'nodes').flatMap(({ field, value = [], path }) =>
    (value as string[]).map((id, index) => ({
      ...readVariable(`${id}.${field.output}`),
      at: `${path}[${index}]`,
      field,
    })),
  ),
];

/** Whether the use only shows the value to the visitor. */
export const isSaid = ({ field }: Use): boolean =>
  field.kind === 'template' && ['said', 'label'].includes(field.purpose);

/** Whether the use gets a secret itself. Every other gets its stand-in or a mask. */
export const readsSecrets = ({ field }: Use): boolean =>
  ['arguments', 'condition', 'comparison'].includes(field.kind) ||
  (field.kind === 'template' && field.purpose === 'value');

/** Beside a variable that a condition reads: whether its path found anything, which a null does not tell. */
export const presenceKey = (key: string): string => `${key}?`;

const usesByFlow = new WeakMap<Flow, Use[]>();

/** Of a node's outputs, the values that the flow uses, by key. A large result is not carried along whole. */
export function keptOutputs(flow: Flow, nodeId: string, outputs: object): JsonObject {
  const uses = usesByFlow.get(flow) ?? flow.nodes.flatMap(usesOf);
  usesByFlow.set(flow, uses);
  return Object.fromEntries(
    uses
      .filter(({ node }) => node === nodeId)
      .flatMap(({ key, output, path, field }): [string, Json][] => {
        const value = findAt(outputs as JsonObject, [output, ...path]);
        const kept: [string, Json] = [key, value ?? null];
        return field.kind === 'condition' ? [kept, [presenceKey(key), value !== undefined]] : [kept];
      }),
  );
}
