import { OneOf, Text } from '../shapes/fields';
import { ID } from '../shapes/formats';
import * as nodes from './nodes';

export const NODE_SHAPES = {
  message: nodes.MessageNode,
  question: nodes.QuestionNode,
  login: nodes.LoginNode,
  logout: nodes.LogoutNode,
  action: nodes.ActionNode,
  search: nodes.SearchNode,
  answer: nodes.AnswerNode,
  assistant: nodes.AssistantNode,
  condition: nodes.ConditionNode,
  handoff: nodes.HandoffNode,
  end: nodes.EndNode,
};

export type NodeType = keyof typeof NODE_SHAPES;
export type FlowNode = InstanceType<(typeof NODE_SHAPES)[NodeType]>;

export class Flow {
  @Text({ format: ID }) start!: string;
  @OneOf(NODE_SHAPES, { list: { min: 1, max: 1000 } }) nodes!: FlowNode[];
}

/** A search node runs as a knowledge action of this id, which no caller can spell. */
export const searchActionId = (nodeId: string): string => `search:${nodeId}`;
