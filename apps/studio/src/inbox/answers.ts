// What a person can say of a run that waits for them.
import { type Schemas, unwrap } from '@wakil/client';
import type { Need } from '@wakil/contracts';
import { api } from '../api/api';
import { phrases } from '../language/language';

export type Answer = 'approve' | 'reject' | 'completed' | 'error';

export const ANSWERS_TO: Record<Need, Answer[]> = {
  approval: ['approve', 'reject'],
  settling: ['completed', 'error'],
};

export const ANSWER_NAMES: Record<Answer, string> = {
  approve: phrases.decisions.approve,
  reject: phrases.decisions.reject,
  completed: phrases.decisions.wentThrough,
  error: phrases.decisions.didNot,
};

export function sendAnswer(
  answer: Answer,
  { id, revision }: { id: string; revision?: number },
  note?: string,
): Promise<Schemas['DecidedRun']> {
  const path = { id };
  return answer === 'approve' || answer === 'reject'
    ? unwrap(api.POST(`/v1/runs/{id}/${answer}`, { params: { path, query: { revision } }, body: { note } }))
    : unwrap(api.POST('/v1/runs/{id}/settle', { params: { path }, body: { status: answer, note } }));
}
