import { flowOf, keptOutputs, targetOf } from '@wakil/flow';
import type { Exit, FlowNode } from '@wakil/nodes';
import type { Turn } from '../current-turn/turn';
import { finishedAction, outsideErrand, startOfErrand } from './leave-errand';
import { menuOf } from './menu';

function goBack(turn: Turn): string | undefined {
  if (finishedAction(turn)) return startOfErrand(turn);
  const { state } = turn;
  // Publishing has checked that the variables which a question was asked with are enough from there on.
  state.variables = { ...state.lastQuestion?.variables };
  return state.lastQuestion?.id;
}

/** From the menu itself, the flow would come straight back. */
function goToMenu(node: FlowNode, turn: Turn): string | undefined {
  const menu = menuOf(turn);
  return menu === node.id ? undefined : menu;
}

/** Keeps the node's outputs, and gives the id of the node that its exit leads to. Undefined ends the flow. */
export function nextNode(node: FlowNode, exit: Exclude<Exit, 'wait'>, turn: Turn): string | undefined {
  const flow = flowOf(turn.agent);
  if (exit === 'end') return undefined;
  if (exit === 'restart') return flow.start;
  if (exit === 'back') return goBack(turn);
  if (exit === 'menu') return goToMenu(node, turn);
  const target = 'branch' in exit && exit.to === undefined ? targetOf(node, exit.branch) : exit;
  if (target === 'back' || target === 'menu') return nextNode(node, target, turn);
  const outputs = 'branch' in exit ? exit.outputs : undefined;
  Object.assign(turn.state.variables, keptOutputs(flow, node.id, outputs ?? {}));
  return outsideErrand(target.to, turn);
}
