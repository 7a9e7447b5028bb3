// What an MCP client is told of a run.
import { type CallToolResult, inputRequired, type InputRequest } from '@modelcontextprotocol/server';
import type { Card } from '@wakil/contracts';
import { forModel, outcomeOf } from '@wakil/service';
import { cardViewOf, type RunRecord } from '../runs/run-record';

const text = (words: string) => ({ type: 'text' as const, text: words });

const metaOf = ({ data: { id, status, waitingFor, outcomeUnknown } }: RunRecord) => ({
  'wakil/run': { id, status, waitingFor, outcomeUnknown },
});

export const refusal = (reason: string): CallToolResult => ({ content: [text(reason)], isError: true });

/** Of a run that has ended. `isEarlier` if it was begun by an earlier call. */
export function ending(run: RunRecord, maxBytes: number, isEarlier = false): CallToolResult {
  const isError = run.data.status !== 'completed';
  const content = [text(forModel(isError ? outcomeOf(cardViewOf(run)) : run.personal.result, maxBytes))];
  if (isEarlier)
    content.push(
      text(
        `That is the outcome of the same call made at ${run.data.startedAt}. This call started nothing new. ` +
          'Call the tool again only if the person wants it done once more.',
      ),
    );
  return { content, isError, _meta: metaOf(run) };
}

/** Marked as an error, so that no client takes a waiting run for one that is done. */
export const notYet = (run: RunRecord, advice: string): CallToolResult => ({
  ...refusal(`Nothing has been done yet. ${advice}`),
  _meta: metaOf(run),
});

export const sendToLink = (run: RunRecord, url: string): CallToolResult =>
  notYet(
    run,
    `The person must ${run.data.waitingFor === 'confirmation' ? 'confirm it' : 'log in or give details'} in their own browser. ` +
      'Show them this link. Do not open it yourself, and never ask for a password. ' +
      `When they are done, call this tool again with the same arguments for the outcome.\n${url}`,
  );

// A value's line break must not pass for a line of the question.
const oneLine = (value: string) =>
  value.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (mark) =>
    mark === '\n' ? '\\n' : `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export const confirmationForm = ({ name, confirmation, lines }: Card): InputRequest =>
  inputRequired.elicit({
    message: [
      confirmation?.title ?? name,
      ...lines.map(({ label, value }) => `${label}: ${oneLine(value)}`),
    ].join('\n'),
    requestedSchema: {
      type: 'object',
      properties: { confirm: { type: 'boolean', title: confirmation?.confirmLabel } },
      required: ['confirm'],
    },
  });
