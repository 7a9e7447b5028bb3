// A value that a model passes as a sensitive argument was a secret all along. It is taken out of everything that has it.
import { type Json, type JsonObject, stringifyJson, textOf } from '@wakil/json';
import { HIDDEN, withDeclaredNames } from '@wakil/placeholders';
import type { Turn } from '../current-turn/turn';
import { fold, wholeValuesOf } from '../values/whole-value';
import type { Message } from '../messages/message';
import { argsOf } from '../prompts/call-args';
import type { PromptMessage, ToolCall } from '../prompts/prompt';
import { forgetText } from '../state/duplicates';
import type { AssistantWork } from '../state/state';
import { type Hide, hideIn, hiding } from './hide-values';
import { hasSensitive, mapArgs } from './secret-args';
import { storeSecret, masked, standInsIn } from './stand-ins';

export function hideInPromptMessage(said: PromptMessage, hide: Hide): void {
  said.text = hide(said.text);
  if (said.role === 'assistant' && said.reasoning) {
    // What is signed or encrypted can be neither read nor changed, so only plain thoughts stay.
    const plain = said.reasoning.thoughts.filter(({ provider }) => !provider);
    said.reasoning = {
      model: said.reasoning.model,
      thoughts: plain.map(({ text }) => ({ text: hide(text) })),
    };
  }
  for (const call of said.role === 'tool' ? [said.call] : said.role === 'user' ? [] : (said.calls ?? []))
    call.input = stringifyJson(hideIn(argsOf(call) ?? null, hide));
}

/** Puts stand-ins into the sensitive arguments of the calls, and gives the stand-in for each value. */
function replacePassed(turn: Turn, calls: ToolCall[]): Map<string, string> {
  const standIns = new Map<string, string>();
  for (const call of calls) {
    const declared = turn.agent.actions?.find(({ id }) => id === call.name)?.args ?? [];
    if (!declared.some(hasSensitive)) continue;
    const args = argsOf(call);
    const replace = (value: Json, isSensitive: boolean) => {
      const text = textOf(value);
      if (!isSensitive || value === null || typeof value === 'boolean' || !text || text === HIDDEN)
        return value;
      if (standInsIn(text).length) return value;
      if (!standIns.has(text)) standIns.set(text, storeSecret(turn.state, text));
      return standIns.get(text) as string;
    };
    // Arguments that cannot be read may have a secret anywhere. They would be refused anyway, so they are dropped.
    call.input = stringifyJson(args ? mapArgs(declared, withDeclaredNames(declared, args), replace) : null);
  }
  return standIns;
}

export async function hidePassed(
  turn: Turn,
  work: AssistantWork,
  recentMessages: () => Promise<Map<number, Message>>,
): Promise<void> {
  const { state, unsaved } = turn;
  const standIns = replacePassed(turn, work.calls);
  if (!standIns.size) return;
  const hide = hiding(standIns);
  for (const said of new Set([...state.turns.flat(), ...work.said])) hideInPromptMessage(said, hide);
  for (const holder of [state, state.lastQuestion])
    if (holder) holder.variables = hideIn(holder.variables, hide) as JsonObject;
  // Those are single words, so a secret with a symbol in it is there in parts.
  const parts = new Set([...standIns.keys()].flatMap((secret) => wholeValuesOf(fold(secret))));
  state.earlierValues &&= state.earlierValues
    .split('\n')
    .filter((value) => !parts.has(value))
    .join('\n');
  unsaved.unanswered &&= hide(unsaved.unanswered);
  for (const [position, message] of await recentMessages()) {
    if (message.kind !== 'text' || hide(message.text) === message.text) continue;
    if (message.from === 'visitor') forgetText(state, message);
    // The Markdown would show the secret too, so it goes.
    const metadata = message.metadata && { errorCode: message.metadata.errorCode };
    turn.messages.mask({ ...message, text: masked(hide(message.text)), metadata }, position);
  }
}
