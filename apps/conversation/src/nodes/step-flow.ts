// Walks a flow from one wait to the next.
import type { FlowNode } from '@wakil/contracts';
import { edgesOf, flowOf, keptOutputs, stepsOf } from '@wakil/flow';
import { enterAssistant, resumeAssistant } from '../assistant/assistant';
import type { Exit, Turn } from '../turns/turn';
import { retellBefore } from '../versions/retell';
import { takeNewVersion } from '../versions/take-new-version';
import { enterAction, enterSearch, resumeAction } from './action-nodes';
import { enterAnswer } from './answer';
import { finishedAction, outsideErrand, startOfErrand } from './leave-errand';
import { enterLogin, resumeLogin } from './login';
import { enterCondition, enterHandoff, enterLogout, enterMessage } from './plain-nodes';
import { asksForSecret, enterQuestion, resumeQuestion } from './question';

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
  if (exit === 'back' && finishedAction(turn)) return startOfErrand(turn);
  if (exit === 'back') {
    // With the variables that it was asked with, which publishing has shown to be enough from there on.
    state.variables = { ...state.lastQuestion?.variables };
    return state.lastQuestion?.id;
  }
  Object.assign(state.variables, keptOutputs(flow, node.id, exit.outputs ?? {}));
  return outsideErrand(exit.to ?? edgesOf(node).find(({ path }) => path === exit.branch)?.to, turn);
}

const currentNode = ({ agent, state }: Turn) => stepsOf(flowOf(agent)).get(state.at ?? '')?.node as FlowNode;

async function walk(turn: Turn, first: typeof enter): Promise<void> {
  turn.state.expectsSecret = undefined;
  for (let visit = first; turn.state.at; visit = enter) {
    if (visit === enter && turn.isOutdated && currentNode(turn).type === 'question') takeNewVersion(turn);
    const node = currentNode(turn);
    if (visit === enter && retellBefore(node, turn)) continue;
    if (visit === enter) turn.debug({ kind: 'node', type: node.type });
    const exit = await visit(node, turn);
    if (exit === 'wait') {
      if (node.type === 'question' && asksForSecret(node, turn)) turn.state.expectsSecret = true;
      return;
    }
    turn.state.at = leave(node, exit, turn);
  }
  turn.state.ended = true;
  turn.unsaved.events.push({ change: 'ended' });
}

/** A card stays on its version. Anywhere else, the visitor's next message goes to the published one. */
export function goOn(turn: Turn): Promise<void> {
  const { state, unread, agent } = turn;
  if (unread === undefined || state.card || state.run || !turn.isOutdated) return walk(turn, resume);
  turn.askedBefore = { agent, node: currentNode(turn) };
  return walk(turn, takeNewVersion(turn) && state.work ? resume : enter);
}

export function startFlow(turn: Turn): Promise<void> {
  const { state, voice } = turn;
  // Only a changed draft leaves a card behind. Its run lapses unconfirmed.
  if (state.card)
    voice.showCard({
      ...state.card.content,
      status: 'cancelled',
      waitingFor: undefined,
      interruptId: undefined,
    });
  const cleared = { variables: {}, ended: false, lastQuestion: undefined, run: undefined, work: undefined };
  Object.assign(state, cleared, { at: flowOf(turn.agent).start, asked: [], retell: undefined });
  // An unknown outcome that ended the flow still keeps the next message out of its questions.
  if (!state.lastWrite?.isUnknown) state.lastWrite = undefined;
  turn.unsaved.events.push({ change: 'started' });
  return walk(turn, enter);
}
