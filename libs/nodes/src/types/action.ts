import { leaveFailedRun, ON_ERROR } from '../behaviour/failures';
import type { BranchNames, Fields } from '../definition/fields';
import { defineNodeType, type Exit, type NodeWith } from '../definition/node-type';
import type { ActionOutcome, FailedRun, NodeTurn } from '../definition/turn';

const fields = {
  action: { kind: 'action' },
  args: { kind: 'arguments', optional: true, description: 'Strings in them may hold variables' },
  next: { kind: 'branch', ifUnset: 'end', outputs: ['result', 'httpStatus', 'references'] },
  onCancel: { kind: 'branch', ifUnset: 'back' },
  onError: { ...ON_ERROR, outputs: [...ON_ERROR.outputs, 'httpStatus', 'result'] },
  onRefused: {
    kind: 'branch',
    ifUnset: 'back',
    outputs: [...ON_ERROR.outputs, 'refusedBy', 'httpStatus'],
    description: "For a refusal by one of the action's rules or limits; `onError` unless given",
  },
  onPending: {
    kind: 'branch',
    ifUnset: 'back',
    description: 'For a run that waits for an approval or for its result',
  },
  onUnknown: { kind: 'branch', ifUnset: 'back' },
} as const satisfies Fields;

type Node = NodeWith<typeof fields>;

function leaveFailed(node: Node, turn: NodeTurn, run: FailedRun): Exit<'onError'> {
  const { badAnswer, error, httpStatus, result } = run;
  // The question that was answered badly need not be the last one. Where Wakil can say what is wrong
  // with the answer, it is asked for again even with `onError`.
  if (badAnswer && (badAnswer.notice !== 'badAnswer' || !node.onError)) {
    turn.notify(badAnswer.notice, { error, detail: badAnswer.detail });
    return badAnswer.questionId ? { to: badAnswer.questionId } : 'back';
  }
  const { branch, outputs } = leaveFailedRun(node, turn, run);
  return { branch, outputs: { ...outputs, httpStatus, result } };
}

function leave(node: Node, turn: NodeTurn, run: ActionOutcome): Exit<BranchNames<typeof fields>> {
  switch (run.status) {
    case 'waiting':
      return 'wait';
    case 'unknown':
      // Never `onError`, which would say that it failed when money may have moved.
      return { branch: 'onUnknown' };
    case 'pending':
      // Never `next`, which would say that it is done.
      if (!node.onPending)
        turn.notify(run.waitingFor === 'approval' ? 'awaitsApproval' : 'awaitsResult', { detail: run.name });
      return { branch: 'onPending' };
    case 'refused': {
      const { error, refusedBy } = run;
      const branch = node.onRefused ? 'onRefused' : 'onError';
      if (!turn.isShownAfter('error', node[branch])) turn.sayPlain(error.message);
      return {
        branch,
        outputs: { error: error.message, errorCode: error.code, refusedBy, httpStatus: null, result: null },
      };
    }
    case 'cancelled':
      return { branch: 'onCancel' };
    case 'failed':
      return leaveFailed(node, turn, run);
    case 'completed': {
      const { result, httpStatus, references } = run;
      return { branch: 'next', outputs: { result, httpStatus, references } };
    }
  }
}

export const action = defineNodeType({
  type: 'action',
  display: { order: 30, icon: 'bolt', colour: 'orange' },
  givesData: true,
  fields,
  enter: async (node, turn) => leave(node, turn, await turn.runAction(node.action, node.args)),
  resume: async (node, turn) => leave(node, turn, await turn.resumeAction()),
});
