import type { Card } from '@wakil/contracts';
import type { FormOutcome } from '../view/chat-view';
import { formOf } from './answers';
import { Refusal, refusedWith } from './request';
import type { VisitorSession } from './visitor-session';

/** Sends a card's form straight to the session service, so that no transcript or model ever holds it. */
export async function postForm(
  visitorSession: VisitorSession,
  card: Card,
  args: object,
  isSecondStep: boolean,
): Promise<FormOutcome> {
  try {
    await visitorSession.post(formOf(card, isSecondStep), { args });
    return {};
  } catch (error) {
    if (refusedWith(error, 'second_step_required'))
      return { secondStep: (await visitorSession.read()).verifyForm };
    if (!(error instanceof Refusal) || refusedWith(error, 'unauthenticated')) throw error;
    return { refusal: error.problem };
  }
}
