// Walks a flow from one wait to the next.
import type { FlowNode } from '@wakil/contracts';
import { edgesOf, flowOf, keptOutputs } from '@wakil/flow';
import { enterAssistant, resumeAssistant } from '../assistant/assistant';
import type { Exit, Turn } from '../turns/turn';
import { enterAction, enterSearch, resumeAction } from './action-nodes';
import { enterAnswer } from './answer';
import { enterLogin, resumeLogin } from './login';
import { enterCondition, enterHandoff, enterLogout, enterMessage } from './plain-nodes';
import { enterQuestion, resumeQuestion } from './question';

function enter(node: FlowNode, turn: Turn): Exit | Promise<Exit> {
  switch (node.type) {
    case 'message':
    case 'end':
      return enterMessage(node, turn);
    case 'question':
      return enterQuestion(node, turn);
    case 'login':
      return enterLogin(node, turn);
    case 'logout':
      return enterLogout(turn);
    case 'action':
      return enterAction(node, turn);
    case 'search':
      return enterSearch(node, turn);
    case 'answer':
      return enterAnswer(node, turn);
    case 'assistant':
      return enterAssistant(node, turn);
    case 'condition':
      return enterCondition(node, turn);
    case 'handoff':
      return enterHandoff(node, turn);
  }
}

function resume(node: FlowNode, turn: Turn): Exit | Promise<Exit> {
  if (node.type === 'question') return resumeQuestion(node, turn);
  if (node.type === 'login') return resumeLogin(node, turn);
  if (node.type === 'action') return resumeAction(node, turn);
  if (node.type === 'assistant') return resumeAssistant(node, turn);
  throw new Error(`A ${node.type} node never waits`);
}

function leave(node: FlowNode, exit: Exclude<Exit, 'wait'>, turn: Turn): string | undefined {
  const { state } = turn;
  const flow = flowOf(turn.agent);
  if (exit === 'restart') return flow.start;
  if (exit === 'back') {
    // With the variables that it was asked with, which publishing has shown to be enough from there on.
    state.variables = { ...state.lastQuestion?.variables };
    return state.lastQuestion?.id;
  }
  Object.assign(state.variables, keptOutputs(flow, node.id, exit.outputs ?? {}));
  return exit.to ?? edgesOf(node).find(({ path }) => path === exit.branch)?.to;
}

async function walk(turn: Turn, first: typeof enter): Promise<void> {
  const { nodes } = flowOf(turn.agent);
  for (let visit = first; turn.state.at; visit = enter) {
    const node = nodes.find(({ id }) => id === turn.state.at) as FlowNode;
    if (visit === enter) turn.debug({ kind: 'node', type: node.type });
    const exit = await visit(node, turn);
    if (exit === 'wait') return;
    turn.state.at = leave(node, exit, turn);
  }
  turn.state.ended = true;
  turn.unsaved.events.push({ change: 'ended' });
}

export const goOn = (turn: Turn): Promise<void> => walk(turn, resume);

export function startFlow(turn: Turn): Promise<void> {
  const { state, voice } = turn;
  // Only a changed draft or a deleted agent leaves a card behind. Its run lapses unconfirmed.
  if (state.card)
    voice.showCard({
      ...state.card.content,
      status: 'cancelled',
      waitingFor: undefined,
      interruptId: undefined,
    });
  const cleared = { variables: {}, ended: false, lastQuestion: undefined, run: undefined, work: undefined };
  Object.assign(state, cleared, { at: flowOf(turn.agent).start });
  turn.unsaved.events.push({ change: 'started' });
  return walk(turn, enter);
}
