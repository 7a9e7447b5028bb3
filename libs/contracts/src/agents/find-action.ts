import { type FlowNode, typeOf } from '@wakil/nodes';
import { searchActionId } from '../flows/flow';
import type { Action, KnowledgeAction } from './actions';
import type { Agent } from './agent';

/** The action that a flow's node runs as, if it searches. */
export function searchOfNode(node: FlowNode): KnowledgeAction | undefined {
  const search = typeOf(node).searches?.(node);
  return search && { id: searchActionId(node.id), type: 'knowledge', name: node.id, ...search };
}

/** What runs under this id: one of the agent's actions, or a search node's. */
export function findAction({ actions, flow }: Agent, actionId: string): Action | undefined {
  const action = actions?.find(({ id }) => id === actionId);
  const node = action ? undefined : flow?.nodes.find(({ id }) => searchActionId(id) === actionId);
  return node ? searchOfNode(node) : action;
}
