import { type FlowNode, typeOf } from '@wakil/nodes';
import { changeFields, fieldsOfKind } from './fields';
import { ownOutputs } from './variables';

export interface Edge {
  /** Where the node names it: `next`, or `choices[1].next`. */
  path: string;
  /** The last part of the path. */
  branch: string;
  to: string;
  /** The node's outputs that are set on this way. */
  outputs: readonly string[];
  /** A question takes it without waiting. */
  skipsWait?: boolean;
}

/** The branches that lead to a node. */
export const edgesOf = (node: FlowNode): Edge[] =>
  fieldsOfKind(node, 'branch').flatMap(({ path, name, field: { outputs, skipsWait }, value }) =>
    typeof value === 'string'
      ? { path, branch: name, to: value, outputs: ownOutputs(node, outputs), skipsWait }
      : [],
  );

/** The branches of the items in the node's lists, such as a question's choices. */
export const itemBranchesOf = (node: FlowNode) =>
  fieldsOfKind(node, 'branch').filter(({ holder }) => holder !== node);

/** Where one of the node's own branches leads: to a node, to the end (`to` is undefined), back, or to the menu. */
export function targetOf(node: FlowNode, branch: string): { to: string | undefined } | 'back' | 'menu' {
  const to = (node as Partial<Record<string, string>>)[branch];
  const field = typeOf(node).fields[branch];
  if (to !== undefined || field?.kind !== 'branch') return { to };
  if (field.ifUnset === 'next') return targetOf(node, 'next');
  return field.ifUnset === 'back' || field.ifUnset === 'menu' ? field.ifUnset : { to };
}

/** A copy of the node in which the branch at `path` leads to `to`. With no `to`, the link is cut. */
export const link = (node: FlowNode, path: string, to?: string): FlowNode =>
  changeFields(node, (one) => (one.path === path ? to : one.value));
