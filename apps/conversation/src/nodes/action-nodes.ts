// The nodes that make one run.
import { type ActionNode, MAX_QUERY_LENGTH, searchActionId, type SearchNode } from '@wakil/contracts';
import { fillText } from '@wakil/flow';
import type { JsonObject } from '@wakil/json';
import { noticeIn } from '../turns/notices';
import type { Ran } from '../turns/runner';
import { type Exit, failed, lookupIn, type Turn } from '../turns/turn';
import { argsOf, askAgain } from './bad-answer';
import { hitsOf, referencesOf } from './references';

function failedRun({ onError }: ActionNode | SearchNode, turn: Turn, { run }: Ran): Exit {
  const { outcomeUnknown, httpStatus = null, error = { code: 'internal_error', message: '' } } = run;
  const notice = outcomeUnknown
    ? 'outcomeUnknown'
    : error.code === 'invalid_arguments'
      ? 'badAnswer'
      : 'failed';
  // A builder's branch would say that it failed, when money may have moved.
  return failed(turn, outcomeUnknown ? undefined : onError, error, noticeIn(turn.agent.language, notice), {
    httpStatus,
  });
}

function leaveAction(node: ActionNode, turn: Turn, ran: Ran): Exit {
  const { status, result = null, httpStatus = null, error } = ran.run;
  if (status === 'waiting') return 'wait';
  if (status === 'cancelled' || error?.code === 'expired')
    return node.onCancel ? { branch: 'onCancel' } : 'back';
  if (ran.run.outcomeUnknown && node.onUnknown) {
    // Whatever the branch goes on to say, the visitor has heard that it may have happened.
    turn.voice.say(noticeIn(turn.agent.language, 'outcomeUnknown'), { errorCode: error?.code });
    return { branch: 'onUnknown' };
  }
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
  const query = fillText(node.query, lookupIn(turn)).slice(0, MAX_QUERY_LENGTH).toWellFormed();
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
