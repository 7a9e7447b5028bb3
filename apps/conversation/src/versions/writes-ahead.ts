import { type Action, type Agent, sendsWrite } from '@wakil/contracts';
import { edgesOf, flowOf, isQuestion, nodeIn, stepsFrom, stepsOf } from '@wakil/flow';
import { type FlowNode, typeOf } from '@wakil/nodes';

export function actionRunBy(agent: Agent, node: FlowNode): Action | undefined {
  const actionId = stepsOf(flowOf(agent)).get(node.id)?.actionId;
  return actionId === undefined ? undefined : agent.actions?.find(({ id }) => id === actionId);
}

export function isWrite(agent: Agent, node: FlowNode): boolean {
  const action = actionRunBy(agent, node);
  return !!action && (action.type === 'page' || sendsWrite(action));
}

/** Whether the node is a write, a message on the way to one, or a further question of an errand that has one. */
export function headsForWrite(agent: Agent, node: FlowNode | undefined, asked: string[]): boolean {
  if (!node) return false;
  if (typeOf(node).onlySpeaks) return headsForWrite(agent, nodeIn(agent, edgesOf(node)[0]?.to), asked);
  const stops = ({ id }: FlowNode) => !isQuestion(node) || asked.includes(id);
  return stepsFrom(flowOf(agent), [node.id], stops).some((step) => isWrite(agent, step.node));
}
