import { type Agent, type FlowNode, sendsWrite } from '@wakil/contracts';
import { flowOf, stepsFrom, stepsOf } from '@wakil/flow';

export const isWrite = ({ actions }: Agent, node: FlowNode): boolean =>
  node.type === 'action' &&
  !!actions?.some((action) => action.id === node.action && (action.type === 'page' || sendsWrite(action)));

/** Whether the node is a write, a message on the way to one, or a further question of an errand that has one. */
export function headsForWrite(agent: Agent, node: FlowNode | undefined, asked: string[]): boolean {
  if (!node) return false;
  const flow = flowOf(agent);
  if (node.type === 'message') return headsForWrite(agent, stepsOf(flow).get(node.next ?? '')?.node, asked);
  const stops = ({ id }: FlowNode) => node.type !== 'question' || asked.includes(id);
  return stepsFrom(flow, [node.id], stops).some((step) => isWrite(agent, step.node));
}
