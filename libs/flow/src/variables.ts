// Which variables a node sets, and which it uses.
import type { Flow } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import { type Field, type FlowNode, typeOf } from '@wakil/nodes';
import { fieldsOf, fieldsOfKind } from './fields';
import { readVariable, valueAt, type Variable, variablesIn } from './templates';

/** Read like nodes, but always set: `{{visitor.loggedIn}}`, and `{{context.x}}` for a visible field. */
export const BUILT_IN = ['visitor', 'context'];

/** The outputs that a node of this type has when all goes well. */
export function mainOutputsOf(node: FlowNode): readonly string[] {
  const { next } = typeOf(node).fields;
  return (next?.kind === 'branch' && next.outputs) || [];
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
  kind === 'template' || kind === 'arguments' || kind === 'instructions';

function usesIn(value: Json | undefined, at: string, field: Field): Use[] {
  if (typeof value === 'string') return variablesIn(value).map((variable) => ({ ...variable, at, field }));
  if (Array.isArray(value)) return value.flatMap((item, index) => usesIn(item, `${at}[${index}]`, field));
  return Object.entries(isJsonObject(value) ? value : {}).flatMap(([name, item]) =>
    usesIn(item, `${at}.${name}`, field),
  );
}

export const usesOf = (node: FlowNode): Use[] => [
  ...fieldsOf(node).flatMap(({ field, value, path }) =>
    holdsVariables(field) ? usesIn(value as Json | undefined, path, field) : [],
  ),
  ...fieldsOfKind(node, 'nodes').flatMap(({ field, value = [], path }) =>
    (value as string[]).map((id, index) => ({
      ...readVariable(`${id}.${field.output}`),
      at: `${path}[${index}]`,
      field,
    })),
  ),
];

/** Whether the use only shows the value to the visitor. */
export const isSaid = ({ field }: Use): boolean => field.kind === 'template' && field.purpose === 'said';

/** Whether the use gets a secret itself. Every other gets its stand-in or a mask. */
export const readsSecrets = ({ field }: Use): boolean =>
  field.kind === 'arguments' || (field.kind === 'template' && field.purpose === 'value');

const usesByFlow = new WeakMap<Flow, Use[]>();

/** Of a node's outputs, the values that the flow uses, by key. A large result is not carried along whole. */
export function keptOutputs(flow: Flow, nodeId: string, outputs: object): JsonObject {
  const uses = usesByFlow.get(flow) ?? flow.nodes.flatMap(usesOf);
  usesByFlow.set(flow, uses);
  return Object.fromEntries(
    uses
      .filter(({ node }) => node === nodeId)
      .map(({ key, output, path }) => [key, valueAt(outputs as JsonObject, [output, ...path])]),
  );
}
