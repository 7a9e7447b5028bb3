import type { Reason } from '@wakil/phrases';
import type { BranchNames, Fields, Values } from './fields';
import type { NodeTurn, RouteExamples } from './turn';

/** How a visit to a node ends. */
export type Exit<Branch extends string = string> =
  /** The turn is over, and the next one resumes this node. */
  | 'wait'
  /** To the last question. */
  | 'back'
  /** To the question at which the visitor's errand began. The flow ends if that is this node, or there is none. */
  | 'menu'
  | 'restart'
  | 'end'
  /** With the outputs that the branch declares. `to` is taken instead of the branch's own node. */
  | { branch: Branch; outputs?: Record<string, unknown>; to?: string }
  /** To this node, with no outputs. */
  | { to: string };

/** The answers that a question takes, and the node to which each leads. */
export interface Answers {
  choices: { label: string; to?: string }[];
  /** Absent if only the choices are taken. */
  other?: { to?: string };
  /** An answer can be told from the other words of a sentence. */
  isRecognisable?: boolean;
  /** The builder has said that the answer is a secret. */
  isSecret?: boolean;
}

/** What the rules about whole flows must know of a type, beyond what its fields tell. */
export interface Traits {
  /** It says something and goes on, and does nothing else. */
  onlySpeaks?: boolean;
  /** It lets only some visitors through, so a new version never puts one behind it who has not passed it. */
  isGate?: boolean;
  /** It is a fork in the flow, even if only one of its branches is linked. */
  decides?: boolean;
  /** No variable outlives it. */
  forgetsVariables?: boolean;
  /** Its outputs come from an API or from records, so a model may repeat the links in them. */
  givesData?: boolean;
  /** A model writes its outputs, so an id in them must be grounded before an action gets it. */
  asksModel?: boolean;
  /** It waits while a person has the conversation, and itself tells the visitor if nobody comes. */
  waitsForPerson?: boolean;
  /** It can wait for messages of its own, after it has read its input. */
  converses?: boolean;
  /** The outputs that it has only with one of these fields. */
  outputNeeds?: Partial<Record<string, readonly string[]>>;
}

export type NodeIcon =
  | 'speech'
  | 'question'
  | 'bolt'
  | 'search'
  | 'sparkles'
  | 'robot'
  | 'fork'
  | 'signpost'
  | 'enter'
  | 'leave'
  | 'headset'
  | 'flag';

/** A node as its own behaviour sees it. */
export type NodeWith<Own extends Fields> = { id: string } & Values<Own, 'declared'>;

/** The parts of an agent that a type's own check may read. */
export interface CheckedAgent {
  context?: { loginAction?: string; oauth?: object };
  imageHosts?: string[];
}

export interface Behaviour<Node, Branch extends string> {
  /** Makes the type a question: it is sure to wait for the visitor, and the flow can go back to it. */
  answers?: (node: Node) => Answers;
  /** For a type that calls `turn.search`: what the action service is to search. */
  searches?: (node: Node) => {
    sources: string[];
    topK?: number;
    minScore?: number;
    private?: boolean;
    filters?: { field: string }[];
  };
  /** For a type that calls `turn.route`: the routes that it chooses among. */
  routes?: (node: Node) => RouteExamples[];
  /** The faults that its fields' kinds do not find. Paths are relative to the node. */
  check?: (node: Node) => { path: string; reason: Reason }[];
  /** What the agent lacks for this type to work, if anything. */
  checkAgent?: (agent: CheckedAgent, node: Node) => Reason | undefined;
  enter: (node: Node, turn: NodeTurn) => Exit<Branch> | Promise<Exit<Branch>>;
  /** For a type that waits. It is called by each later turn, until it no longer does. */
  resume?: (node: Node, turn: NodeTurn) => Exit<Branch> | Promise<Exit<Branch>>;
}

export interface Description<Name extends string, Own extends Fields> extends Traits {
  type: Name;
  fields: Own;
  /** How the studio shows it. The menu of types is sorted by `order`. */
  display: { order: number; icon: NodeIcon; colour: string };
}

export const defineNodeType = <const Name extends string, const Own extends Fields>(
  definition: Description<Name, Own> & Behaviour<NodeWith<Own>, BranchNames<Own>>,
) => definition;
