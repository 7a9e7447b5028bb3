// How a person is asked through their MCP client. A link or a question never goes into a result, which the model reads.
import { inputRequired, type InputRequest } from '@modelcontextprotocol/server';
import { type Card, hasGrant, type Language, type Wait } from '@wakil/contracts';
import { serverPhrases } from '@wakil/phrases';
import { elicitationOf, isGranted, type ToolCall } from './tool-call';

/** `code` is the form that follows a login's link. */
export type AskingMethod = 'form' | 'link' | 'code';

const REVISION = 'an MCP client of revision 2026-07-28';

/** The safe way to end a wait, or else what would work. */
export function wayToAsk(call: ToolCall, wait: Wait | undefined): { way: AskingMethod } | { advice: string } {
  const { form, url } = elicitationOf(call);
  if (wait === 'confirmation') {
    if (!hasGrant(call.caller, 'confirm'))
      return { advice: 'It needs a confirmation, and this key lacks the grant "confirm" to pass one on.' };
    if (form || url) return { way: form ? 'form' : 'link' };
    return {
      advice: `The person must confirm it, and this client cannot ask them. Use ${REVISION} with elicitation, or the company's own chat.`,
    };
  }
  if (isGranted(call.caller) && wait === 'login')
    return {
      advice:
        'The person is not logged in, and must connect this client again. Never ask them for a password.',
    };
  if (url && (form || wait === 'context')) return { way: 'link' };
  const [need, modes, route] =
    wait === 'login' ? ['log in', 'form and URL', 'login'] : ['give details', 'URL', 'context'];
  const otherWay = isGranted(call.caller)
    ? "the company's own chat"
    : `have the service that opened the session call its /${route} route`;
  return {
    advice:
      `The person must ${need} first, and this client cannot ask them safely. Never ask them yourself. Use ${REVISION} ` +
      `with ${modes} elicitation, or ${otherWay}.`,
  };
}

// A value's line break must not pass for a line of the question.
const oneLine = (value: string) =>
  value.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (mark) =>
    mark === '\n' ? '\\n' : `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export const confirmationForm = ({ name, confirmation, lines }: Card): InputRequest =>
  inputRequired.elicit({
    message: [
      oneLine(confirmation?.title ?? name),
      ...[confirmation?.warning, confirmation?.note].filter(Boolean),
      ...lines.map(({ label, value }) => oneLine(`${label}: ${value}`)),
    ].join('\n'),
    requestedSchema: {
      type: 'object',
      properties: { confirm: { type: 'boolean', title: confirmation?.confirmLabel } },
      required: ['confirm'],
    },
  });

export function codeForm(language: Language | undefined, isAgain: boolean): InputRequest {
  const phrases = serverPhrases(language).codeForm;
  return inputRequired.elicit({
    message: isAgain ? `${phrases.wrong} ${phrases.ask}` : phrases.ask,
    requestedSchema: {
      type: 'object',
      properties: { code: { type: 'string', title: phrases.title } },
      required: ['code'],
    },
  });
}
