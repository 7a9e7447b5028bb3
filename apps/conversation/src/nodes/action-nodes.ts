// The nodes that make one run.
import {
  type ActionNode,
  type ErrorCode,
  MAX_QUERY_LENGTH,
  searchActionId,
  type SearchNode,
} from '@wakil/contracts';
import { fillText } from '@wakil/flow';
import type { JsonObject } from '@wakil/json';
import { masked } from '../secrets/stand-ins';
import { type Notice, noticeIn } from '../turns/notices';
import type { Ran } from '../turns/runner';
import { apologyIn, type Exit, failed, lookupIn, type Turn } from '../turns/turn';
import { argsOf, askAgain, askForSecretAgain } from './bad-answer';
import { hitsOf, referencesOf } from './references';

/** Wakil's own refusals, of which "please try again" would be untrue. */
const REFUSALS: Partial<Record<ErrorCode, Notice>> = {
  action_stopped: 'unavailable',
  request_too_large: 'tooLarge',
  rate_limited: 'tooMany',
};

function failedRun({ id, onError }: ActionNode | SearchNode, turn: Turn, { run }: Ran): Exit {
  const { httpStatus = null, error = { code: 'internal_error', message: '' } } = run;
  const refusal = turn.state.lastWrite ? undefined : REFUSALS[error.code];
  if (refusal) {
    // Before `onError` too, whose words are about the API's refusals.
    turn.voice.say(noticeIn(turn.agent.language, refusal), { errorCode: error.code });
    if (refusal !== 'tooMany') turn.refusedAt = id;
    if (!onError) return 'back';
  }
  const isBadAnswer = error.code === 'invalid_arguments' && !turn.state.lastWrite;
  const told = isBadAnswer ? noticeIn(turn.agent.language, 'badAnswer') : apologyIn(turn);
  return failed(turn, onError, error, told, { httpStatus });
}

function leaveAction(node: ActionNode, turn: Turn, ran: Ran): Exit {
  const { status, result = null, httpStatus = null, error } = ran.run;
  if (status === 'waiting') return 'wait';
  // Never `onError`, which would say that it failed when money may have moved.
  if (ran.run.outcomeUnknown) return node.onUnknown ? { branch: 'onUnknown' } : 'back';
  if (status === 'cancelled' || error?.code === 'expired')
    return node.onCancel ? { branch: 'onCancel' } : 'back';
  if (ran.secretFault) return askForSecretAgain(turn, ran.secretFault);
  if (error?.code === 'invalid_arguments' && !node.onError) return askAgain(node, turn, ran);
  if (status !== 'completed') return failedRun(node, turn, ran);
  return {
    branch: 'next',
    outputs: { result, httpStatus, references: referencesOf(ran) } as unknown as JsonObject,
  };
}

export async function enterAction(node: ActionNode, turn: Turn): Promise<Exit> {
  return leaveAction(node, turn, await turn.runner.start(node.action, argsOf(node, turn)));
}

export const resumeAction = async (node: ActionNode, turn: Turn): Promise<Exit> =>
  leaveAction(node, turn, await turn.runner.resume());

export async function enterSearch(node: SearchNode, turn: Turn): Promise<Exit> {
  const query = masked(fillText(node.query, lookupIn(turn)))
    .slice(0, MAX_QUERY_LENGTH)
    .toWellFormed();
  const ran = await turn.runner.start(searchActionId(node.id), { query });
  const hits = hitsOf(ran);
  if (!hits) return failedRun(node, turn, ran);
  const { title = '', text = '', url = '' } = hits[0] ?? {};
  turn.unsaved.unanswered = hits.length ? undefined : query;
  // `text` is the best hit's, so that is what a message that shows it has drawn on.
  const outputs = { hits, count: hits.length, title, text, url, references: referencesOf(ran).slice(0, 1) };
  return {
    branch: !hits.length && node.onEmpty ? 'onEmpty' : 'next',
    outputs: outputs as unknown as JsonObject,
  };
}
