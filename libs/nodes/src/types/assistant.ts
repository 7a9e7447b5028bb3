import { leaveFailedModel, ON_ERROR } from '../behaviour/failures';
import type { BranchNames, Fields } from '../definition/fields';
import { defineNodeType, type Exit, type NodeWith } from '../definition/node-type';
import type { AssistantOutcome, AssistantTask, NodeTurn } from '../definition/turn';

const MAX_RUNS = 4;

const fields = {
  input: { kind: 'template', purpose: 'input' },
  instructions: { kind: 'instructions', optional: true },
  actions: { kind: 'tools' },
  maxRuns: {
    kind: 'integer',
    optional: true,
    min: 0,
    max: MAX_RUNS,
    default: MAX_RUNS,
    description: `${MAX_RUNS} unless given`,
  },
  history: {
    kind: 'integer',
    optional: true,
    min: 0,
    max: 20,
    default: 0,
    description: 'Earlier turns that it sees; none unless given',
  },
  next: { kind: 'branch', ifUnset: 'end', outputs: ['text'] },
  onHandoff: {
    kind: 'branch',
    ifUnset: 'never',
    description: 'Linked, it gives the model a tool with which to call a person',
  },
  onError: ON_ERROR,
} as const satisfies Fields;

type Node = NodeWith<typeof fields>;

const taskOf = ({ actions, instructions, maxRuns, history, onHandoff }: Node): AssistantTask => ({
  actions,
  instructions,
  maxRuns: maxRuns ?? fields.maxRuns.default,
  mayHandOff: !!onHandoff,
  history: history ?? fields.history.default,
});

async function leave(
  node: Node,
  turn: NodeTurn,
  outcome: AssistantOutcome,
): Promise<Exit<BranchNames<typeof fields>>> {
  switch (outcome.status) {
    case 'waiting':
      return 'wait';
    case 'answered':
      return { branch: 'next', outputs: { text: outcome.text } };
    case 'failed':
      return leaveFailedModel(node, turn, outcome.error);
    case 'abandoned':
      return 'back';
    case 'askedForPerson':
      return { branch: 'onHandoff' };
    case 'askedToLogOut':
      await turn.logOut();
      turn.notify('loggedOut');
      return 'restart';
  }
}

export const assistant = defineNodeType({
  type: 'assistant',
  display: { order: 60, icon: 'robot', colour: 'violet' },
  asksModel: true,
  converses: true,
  fields,
  enter: async (node, turn) => leave(node, turn, await turn.startAssistant(taskOf(node), node.input)),
  resume: async (node, turn) => leave(node, turn, await turn.resumeAssistant(taskOf(node))),
});
