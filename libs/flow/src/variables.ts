// Which variables a node sets, and which it uses.
import type { Flow, FlowNode, NodeType } from '@wakil/contracts';
import { isJsonObject, type Json, type JsonObject } from '@wakil/json';
import type { Branch } from './edges';
import { readVariable, valueAt, type Variable, variablesIn } from './templates';

/** Read like nodes, but always set: `{{visitor.loggedIn}}`, and `{{context.x}}` for a visible field. */
export const BUILT_IN = ['visitor', 'context'];

const OUTPUTS: Partial<Record<NodeType, string[]>> = {
  question: ['text'],
  action: ['result', 'httpStatus', 'references'],
  search: ['hits', 'count', 'title', 'text', 'url', 'references'],
  answer: ['text'],
  assistant: ['text'],
};

/** The outputs that are set when the flow leaves a node by this branch. */
export function outputsOf({ type }: FlowNode, branch: Branch): string[] {
  if (branch === 'onError') return ['error', 'errorCode', ...(type === 'action' ? ['httpStatus'] : [])];
  return branch === 'onCancel' || branch === 'onUnknown' ? [] : (OUTPUTS[type] ?? []);
}

export interface Use extends Variable {
  /** The node's field that uses it. */
  field: string;
}

function usesIn(value: Json | undefined, field: string): Use[] {
  if (typeof value === 'string') return variablesIn(value).map((variable) => ({ ...variable, field }));
  if (Array.isArray(value)) return value.flatMap((item, index) => usesIn(item, `${field}[${index}]`));
  return Object.entries(isJsonObject(value) ? value : {}).flatMap(([name, item]) =>
    usesIn(item, `${field}.${name}`),
  );
}

export function usesOf(node: FlowNode): Use[] {
  const fields = node as unknown as JsonObject;
  const drawnOn = node.type === 'answer' || node.type === 'message' ? (node.from ?? []) : [];
  const output = node.type === 'answer' ? 'hits' : 'references';
  return [
    ...['text', 'query', 'input', 'value', 'args', 'instructions'].flatMap((field) =>
      usesIn(fields[field], field),
    ),
    ...drawnOn.map((id, index) => ({ ...readVariable(`${id}.${output}`), field: `from[${index}]` })),
  ];
}

const usesByFlow = new WeakMap<Flow, Use[]>();

/** Of a node's outputs, the values that the flow uses, by key. A large result is not carried along whole. */
export function keptOutputs(flow: Flow, nodeId: string, outputs: JsonObject): JsonObject {
  const uses = usesByFlow.get(flow) ?? flow.nodes.flatMap(usesOf);
  usesByFlow.set(flow, uses);
  return Object.fromEntries(
    uses
      .filter(({ node }) => node === nodeId)
      .map(({ key, output, path }) => [key, valueAt(outputs, [output, ...path])]),
  );
}
