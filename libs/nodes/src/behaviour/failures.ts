// What a visitor is told when a step fails. A builder who links `onError` says it in their own words instead.
import type { Exit } from '../definition/node-type';
import type { FailedRun, ModelError, NodeNotice, NodeTurn, StepError } from '../definition/turn';

export const ON_ERROR = { kind: 'branch', ifUnset: 'back', outputs: ['error', 'errorCode'] } as const;

interface FallibleNode {
  onError?: string;
}

const byOnError = ({ message, code }: StepError) =>
  ({ branch: 'onError', outputs: { error: message, errorCode: code } }) as const;

/** After a write, "try again" would have the visitor make it twice. */
function apologyFor({ badAnswer }: FailedRun, { lastWrite }: NodeTurn): NodeNotice {
  if (lastWrite) return lastWrite.isUnknown ? 'brokeOff' : 'stoppedAfterWrite';
  return badAnswer ? 'badAnswer' : 'failed';
}

export function leaveFailedRun({ onError }: FallibleNode, turn: NodeTurn, run: FailedRun) {
  const { error, refusal } = run;
  if (refusal && !turn.lastWrite) {
    // Even with `onError`, whose words are about the API's refusals and not about Wakil's.
    turn.notify(refusal, { error });
    if (refusal !== 'tooMany') turn.markRefused();
  } else if (!onError) {
    turn.notify(apologyFor(run, turn), { error, detail: turn.lastWrite?.name });
  }
  return byOnError(error);
}

export function leaveFailedModel(
  { onError }: FallibleNode,
  turn: NodeTurn,
  error: ModelError,
): Exit<'onError'> {
  // After the node's own write, the builder's branch would say that something failed which may have gone through.
  if (onError && !turn.lastWrite?.isByThisNode) return byOnError(error);
  if (!error.needsSetUp) turn.markFailed(error);
  turn.notify('noReply', { error });
  return 'back';
}
