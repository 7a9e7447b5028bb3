import type { ModelFailure } from '../models/prompt';
import { noticeIn } from '../turns/notices';
import { type Exit, failed, type Turn } from '../turns/turn';

export const NOTHING_SAID: ModelFailure = {
  code: 'model_failed',
  message: 'The model answered with no text.',
};

export function modelFailed(turn: Turn, branch: string | undefined, { code, message }: ModelFailure): Exit {
  // The builder's branch would say that the assistant has failed, though its write may have gone through.
  const onError = turn.state.lastWrite?.nodeId === turn.state.at ? undefined : branch;
  // Trying again cannot help with these, so they say what a builder must set.
  const isSetUp = code === 'model_not_set' || code === 'model_cannot_call_tools';
  if (!onError && !isSetUp) turn.failure = { code, message };
  return failed(
    turn,
    onError,
    { code, message },
    isSetUp ? message : noticeIn(turn.agent.language, 'noReply'),
  );
}
