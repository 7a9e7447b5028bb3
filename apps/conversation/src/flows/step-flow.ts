// Walks a flow from one wait to the next. What each node does is in its type's module, in libs/nodes.
import { ExpressionError } from '@wakil/expressions';
import { flowOf, isQuestion, nodeIn } from '@wakil/flow';
import { type Exit, type FlowNode, typeOf } from '@wakil/nodes';
import type { Turn } from '../current-turn/turn';
import { isWithPerson } from '../state/handoff';
import { returnToChange } from '../versions/repeat-changes';
import { reportFault } from './conditions';
import type { FlowServices } from './flow-services';
import { nextNode } from './next-node';
import { NodeVisit } from './node-visit';
import { arriveAtQuestion, asksForSecret } from './questions';

const currentNode = ({ agent, state }: Turn) => nodeIn(agent, state.at) as FlowNode;

function resume(node: FlowNode, turn: Turn, services: FlowServices): Exit | Promise<Exit> {
  const type = typeOf(node);
  if (!type.resume) throw new Error(`A ${node.type} node never waits`);
  return type.resume(node, new NodeVisit(turn, node, services));
}

function enter(node: FlowNode, turn: Turn, services: FlowServices): Exit | Promise<Exit> {
  turn.debug({ kind: 'node', type: node.type });
  turn.state.counter = turn.state.offered = undefined;
  if (isQuestion(node) && arriveAtQuestion(node, turn)) return resume(node, turn, services);
  return typeOf(node).enter(node, new NodeVisit(turn, node, services));
}

/** A text that cannot be filled is never shown in part, and the flow does not go on as if it had been. */
function leaveUnfilled(turn: Turn, error: unknown): Exit {
  if (!(error instanceof ExpressionError)) throw error;
  const { lastWrite } = turn.state;
  const notice = lastWrite ? (lastWrite.isUnknown ? 'brokeOff' : 'stoppedAfterWrite') : 'undecided';
  turn.notify(notice, { errorCode: reportFault(turn, error.reason).code, detail: lastWrite?.name });
  turn.unread = undefined;
  return 'menu';
}

async function visitWith(
  visit: typeof enter,
  node: FlowNode,
  turn: Turn,
  services: FlowServices,
): Promise<Exit> {
  try {
    return await visit(node, turn, services);
  } catch (error) {
    return leaveUnfilled(turn, error);
  }
}

/** Visits the current node with `first`, and enters each that follows, until one waits or the flow ends. */
async function walk(turn: Turn, services: FlowServices, first: typeof enter): Promise<void> {
  const { versions } = services;
  turn.state.expectsSecret = turn.state.isHeldBack = undefined;
  for (let visit = first; turn.state.at; visit = enter) {
    if (visit === enter) {
      if (isWithPerson(turn.conversation.handoff)) {
        turn.state.isHeldBack = true;
        return;
      }
      if (versions.isOutdated(turn) && isQuestion(currentNode(turn))) versions.moveToPublished(turn);
      if (returnToChange(currentNode(turn), turn)) continue;
    }
    const node = currentNode(turn);
    const exit = await visitWith(visit, node, turn, services);
    if (exit === 'wait') {
      if (isQuestion(node) && asksForSecret(node, turn)) turn.state.expectsSecret = true;
      return;
    }
    turn.state.at = nextNode(node, exit, turn);
  }
  turn.state.ended = true;
  turn.unsaved.events.push({ change: 'ended' });
}

/** A card stays on its version. Anywhere else, the visitor's next message goes to the published one. */
function continueFlow(turn: Turn, services: FlowServices): Promise<void> {
  const { state, unread, agent } = turn;
  const staysOnVersion =
    unread === undefined || state.card || state.run || !services.versions.isOutdated(turn);
  if (staysOnVersion) return walk(turn, services, resume);
  turn.askedBefore = { agent, node: currentNode(turn) };
  const hasKeptPlace = services.versions.moveToPublished(turn);
  // An assistant goes on with its work. A question is entered anew, and sees whether the message still answers it.
  return walk(turn, services, hasKeptPlace && state.work ? resume : enter);
}

function startFlow(turn: Turn, services: FlowServices): Promise<void> {
  const { state } = turn;
  turn.hasRestarted = !!state.ended;
  // A card can be left over only in a preview whose draft has changed. Its run will expire unconfirmed.
  if (state.card)
    turn.messages.showCard({
      ...state.card.content,
      status: 'cancelled',
      waitingFor: undefined,
      interruptId: undefined,
    });
  state.at = flowOf(turn.agent).start;
  state.ended = false;
  state.variables = {};
  state.asked = [];
  state.lastQuestion = state.run = state.work = state.repeatFrom = state.mention = undefined;
  // An unknown outcome that ended the flow still keeps the next message out of its questions.
  if (!state.lastWrite?.isUnknown) state.lastWrite = undefined;
  turn.unsaved.events.push({ change: 'started' });
  return walk(turn, services, enter);
}

/** Goes on to the next wait. A flow that has ended starts again only for a message. */
export async function stepFlow(turn: Turn, services: FlowServices): Promise<void> {
  if (turn.state.at) await continueFlow(turn, services);
  else if (!turn.state.ended || turn.unread !== undefined) await startFlow(turn, services);
}

/**
 * The agent has the conversation back from a person. A hand-off node takes its branch. If the person had stepped in
 * elsewhere, the question that waited there has scrolled away, and is asked again.
 */
export async function returnToFlow(turn: Turn, services: FlowServices): Promise<void> {
  const node = turn.state.at === undefined ? undefined : currentNode(turn);
  if (turn.conversation.handoff && !(node && typeOf(node).waitsForPerson)) turn.notify('nobodyCame');
  if (node) await walk(turn, services, turn.state.isHeldBack || isQuestion(node) ? enter : resume);
}

/** Leaves whatever waits, and enters this node. With none, the flow starts again. */
export function goTo(nodeId: string | undefined, turn: Turn, services: FlowServices): Promise<void> {
  turn.state.work = turn.state.mention = undefined;
  turn.state.at = nodeId;
  return nodeId === undefined ? startFlow(turn, services) : walk(turn, services, enter);
}

/** For when something has been said after the question that waits, so that it has scrolled away with its choices. */
export async function askAgain(turn: Turn, services: FlowServices): Promise<void> {
  const isAtQuestion = turn.state.at !== undefined && isQuestion(currentNode(turn));
  if (isAtQuestion && !isWithPerson(turn.conversation.handoff)) await walk(turn, services, enter);
}
