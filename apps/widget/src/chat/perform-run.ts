import type { PageReport, PageTask } from '@wakil/contracts';
import { readNumber } from '@wakil/json';
import type { PageFunctions } from '../page/page-functions';
import { pause } from './backoff';
import { Refusal, refusedWith } from './request';
import type { VisitorSession } from './visitor-session';

/** A number that JavaScript would round reaches the page as a string of its digits. */
const quoteLongNumbers = (json: string) =>
  json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (token) =>
    token.startsWith('"') || typeof readNumber(token) === 'number' ? token : `"${token}"`,
  );

/** Runs a page action if this tab is the one that gets it, and reports what came of it. */
export async function performRun(
  visitorSession: VisitorSession,
  functions: PageFunctions,
  runId: string,
): Promise<void> {
  const post = (step: string, body: object) => visitorSession.call(() => `runs/${runId}/${step}`, { body });
  async function report(outcome: PageReport, triesLeft = 3): Promise<void> {
    try {
      await post('result', outcome);
    } catch (error) {
      if (!triesLeft) throw error;
      if (refusedWith(error, 'request_too_large', 'invalid_request'))
        return report(
          { failure: outcome.failure ?? 'page_result_invalid', message: (error as Refusal).message },
          0,
        );
      if (error instanceof Refusal) throw error;
      await pause(500);
      return report(outcome, triesLeft - 1);
    }
  }
  try {
    const task = JSON.parse(quoteLongNumbers(await (await post('claim', {})).text())) as PageTask;
    await report(await functions.run(task));
  } catch (error) {
    // Another tab has it, or the run has ended. The thread tells the rest.
    if (!refusedWith(error, 'conflict', 'not_found', 'action_stopped')) throw error;
  }
}
