import type { FieldKind, Fields, Values } from './definition/fields';
import type { Behaviour, Description } from './definition/node-type';
import { action } from './types/action';
import { answer } from './types/answer';
import { assistant } from './types/assistant';
import { condition } from './types/condition';
import { end } from './types/end';
import { handoff } from './types/handoff';
import { login } from './types/login';
import { logout } from './types/logout';
import { message } from './types/message';
import { question } from './types/question';
import { route } from './types/route';
import { search } from './types/search';

/** Every node type, in the order of the API's documents. */
const LIST = [
  message,
  question,
  route,
  login,
  logout,
  action,
  search,
  answer,
  assistant,
  condition,
  handoff,
  end,
];

type NodeOf<Type> =
  Type extends Description<infer Name, infer Own>
    ? { id: string; type: Name; position?: { x: number; y: number } } & Values<Own, 'data'>
    : never;

export type FlowNode = NodeOf<(typeof LIST)[number]>;
export type NodeTypeName = FlowNode['type'];

type NamesIn<All, Kind> = All extends Fields
  ? {
      [Name in keyof All]:
        | (All[Name]['kind'] extends Kind ? Name : never)
        | (All[Name] extends { fields: infer Item } ? NamesIn<Item, Kind> : never);
    }[keyof All]
  : never;

/** The name of every field of these kinds, in any type or in the items of its lists. */
export type FieldName<Kind extends FieldKind> = NamesIn<(typeof LIST)[number]['fields'], Kind>;

/** Any of the types. Its functions must be given only nodes of that type, as `typeOf(node).enter(node, turn)` does. */
export type NodeType = Description<NodeTypeName, Fields> & Behaviour<FlowNode, string>;

export const NODE_TYPES = LIST as unknown as readonly NodeType[];

const BY_NAME = Object.fromEntries(NODE_TYPES.map((one) => [one.type, one])) as Record<
  NodeTypeName,
  NodeType
>;

export const typeOf = ({ type }: { type: NodeTypeName }): NodeType => BY_NAME[type];
