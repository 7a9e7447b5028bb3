// Release 0.1.0 stored chats as they were typed, and results as they came. They are screened as they are read.
import type { ChatMessage } from '@wakil/contracts';
import { hideCredentials } from '@wakil/http-call';
import { type Json, JsonError, type JsonObject, parseJson, stringifyJson, textOf } from '@wakil/json';
import { HIDDEN } from '@wakil/placeholders';
import type { State } from '../state/state';
import { answerTo } from './answers';
import { hideInPromptMessage } from './hide-passed';
import { type Hide, hideIn, hiding } from './hide-values';
import { replaceSecrets } from './recognise';
import { storeSecret } from './stand-ins';

const SEARCH_RESULT = /^\{[^{]*"result":\{"hits":/;
const SEARCH_AGAIN = stringifyJson({
  status: 'completed',
  note: 'The hits are no longer kept. Search again.',
});

/** Screens the visitor's lines in place, and gives a function that hides the same secrets in other texts. */
function screenLines(lines: { role: string; text: string }[], standInFor: (secret: string) => string): Hide {
  const standIns = new Map<string, string>();
  const hide = (secret: string) => {
    if (!standIns.has(secret)) standIns.set(secret, standInFor(secret));
    return standIns.get(secret) as string;
  };
  let [question, followsSecret] = ['', false];
  for (const line of lines) {
    if (line.role === 'assistant') question += `\n${line.text}`;
    if (line.role !== 'user') continue;
    const typed = line.text;
    line.text = replaceSecrets(typed, hide, answerTo(question, typed, followsSecret));
    [question, followsSecret] = ['', line.text !== typed];
  }
  return hiding(standIns);
}

function screenJson(text: string): string {
  try {
    return stringifyJson(hideCredentials(parseJson(text)));
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    // A long result was cut when it was stored, and so is no longer JSON.
    return textOf(hideCredentials(text));
  }
}

export function screenOldState(state: State): void {
  const history = [...state.turns.flat(), ...(state.work?.said ?? [])];
  const hide = screenLines(history, (secret) => storeSecret(state, secret));
  for (const said of history) {
    if (said.role === 'tool')
      said.text = SEARCH_RESULT.test(said.text) ? SEARCH_AGAIN : screenJson(said.text);
    if (said.role === 'assistant') {
      said.text = textOf(hideCredentials(said.text));
      for (const call of said.calls ?? []) call.input = screenJson(call.input);
    }
    hideInPromptMessage(said, hide);
  }
  for (const holder of [state, state.lastQuestion])
    if (holder) holder.variables = hideIn(holder.variables, hide) as JsonObject;
}

export function screenOldMessages(messages: ChatMessage[]): ChatMessage[] {
  const lines = messages.map(({ role, content }) => ({
    role,
    text: typeof content === 'string' ? content : '',
  }));
  const hide = screenLines(lines, () => HIDDEN);
  return messages.map((message, index) => {
    if (message.role === 'user') return { ...message, content: hide(lines[index]?.text ?? '') };
    const { content, metadata } = message as unknown as { content: Json; metadata?: Json };
    const shown = hideIn({ content, ...(metadata ? { metadata } : {}) }, (text) =>
      textOf(hideCredentials(hide(text))),
    );
    return { ...message, ...(shown as object) };
  });
}
