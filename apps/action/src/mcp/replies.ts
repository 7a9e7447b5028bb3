// What an MCP client is told of a run.
import type { CallToolResult } from '@modelcontextprotocol/server';
import { cutForModel, outcomeOf } from '@wakil/agent-calls';
import { printOnce, stringifyJson } from '@wakil/json';
import type { RunRecord } from '../steps/run-record';
import { cardViewOf } from '../steps/views';

const text = (words: string) => ({ type: 'text' as const, text: words });

const metaOf = ({ data: { id, status, waitingFor, outcomeUnknown } }: RunRecord) => ({
  'wakil/run': { id, status, waitingFor, outcomeUnknown },
});

export const refusal = (reason: string): CallToolResult => ({ content: [text(reason)], isError: true });

/** For a run that has ended, or goes on without the client. A model would try an error again, so a wait is none. */
export function ending(run: RunRecord, maxBytes: number): CallToolResult {
  const { status, accepted } = run.data;
  const isDone = status === 'completed' && !accepted;
  const json = isDone ? printOnce(run.personal.result ?? null) : stringifyJson(outcomeOf(cardViewOf(run)));
  const content = [text(cutForModel(json, maxBytes))];
  return { content, isError: status !== 'completed' && status !== 'waiting', _meta: metaOf(run) };
}

/** For a run that was cancelled because the person could not be asked. */
export const notDone = (run: RunRecord, advice: string, isRepeat: boolean): CallToolResult => ({
  ...refusal(
    `Nothing was done${isRepeat ? ' this time, but the same call before it may have taken effect' : ''}. ${advice}`,
  ),
  _meta: metaOf(run),
});

export const outOfTouch = (runId: string): CallToolResult =>
  refusal(
    `Wakil cannot say what became of the run ${runId}. It may have taken effect. ` +
      'Do not say that it failed, and do not run it again. Ask the person to check.',
  );
