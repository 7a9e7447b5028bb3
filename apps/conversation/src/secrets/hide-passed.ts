// What a model passes as a sensitive argument was a secret all along, and leaves all that holds it.
import type { ChatMessage } from '@wakil/contracts';
import { type Json, type JsonObject, stringifyJson, textOf } from '@wakil/json';
import { HIDDEN } from '@wakil/placeholders';
import { argsOf } from '../models/model-messages';
import type { Said, ToolCall } from '../models/prompt';
import type { Work } from '../storage/conversation';
import { forgetText } from '../turns/heard';
import type { Turn } from '../turns/turn';
import { type Hide, hideIn, hiding } from './hide-values';
import { hasSensitive, mapArgs } from './secret-args';
import { hold, masked, standInsIn } from './stand-ins';

export function hideInSaid(said: Said, hide: Hide): void {
  said.text = hide(said.text);
  for (const call of said.role === 'tool' ? [said.call] : said.role === 'user' ? [] : (said.calls ?? []))
    call.input = stringifyJson(hideIn(argsOf(call) ?? null, hide));
}

function hideInMessage(message: ChatMessage, hide: Hide): ChatMessage {
  if (message.role === 'activity' || hide(message.content) === message.content) return message;
  const metadata = message.metadata && { errorCode: message.metadata.errorCode };
  return { ...message, content: masked(hide(message.content)), metadata };
}

/** Puts stand-ins into the sensitive arguments of the calls, and gives them by value. */
function holdPassed(turn: Turn, calls: ToolCall[]): Map<string, string> {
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
      if (!standIns.has(text)) standIns.set(text, hold(turn.state, text));
      return standIns.get(text) as string;
    };
    // Arguments that cannot be read are refused, and may hold a secret anywhere.
    call.input = stringifyJson(args ? mapArgs(declared, args, replace) : null);
  }
  return standIns;
}

export async function hidePassed(turn: Turn, work: Work): Promise<void> {
  const { state, unsaved } = turn;
  const standIns = holdPassed(turn, work.calls);
  if (!standIns.size) return;
  const hide = hiding(standIns);
  for (const said of new Set([...state.turns.flat(), ...work.said])) hideInSaid(said, hide);
  for (const holder of [state, state.lastQuestion])
    if (holder) holder.variables = hideIn(holder.variables, hide) as JsonObject;
  unsaved.unanswered &&= hide(unsaved.unanswered);
  for (const [position, message] of new Map([...(await turn.storedMessages()), ...unsaved.messages])) {
    const hidden = hideInMessage(message, hide);
    if (hidden === message) continue;
    if (message.role === 'user') forgetText(state, { id: message.id, text: message.content });
    turn.voice.place(hidden, position);
    unsaved.isMasked = true;
  }
}
