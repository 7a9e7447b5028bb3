// A weak model whose call was refused for a made-up id often goes on as if it had run: "Your order has shipped."
import { wordsOf } from '@wakil/placeholders';
import type { Turn } from '../current-turn/turn';
import { noticeIn } from '../messages/notices';
import type { Reply } from '../prompts/prompt';
import type { AssistantWork } from '../state/state';

const ASKS =
  /[?？]|か。|ください|\b(provide|(tell|give|send) me|let me know|i(?:'ll| will)? need|mohon|tolong|sebutkan)\b/i;
const ECHOES_REFUSAL = /\bthe visitor\b/i;

/** Whether nothing has run since the visitor spoke, and an id is missing. A reply is then read before it is shown. */
export const lacksId = ({ missing, runs }: AssistantWork): boolean => missing !== undefined && !runs;

/** That reply as it may be shown. One that neither asks nor looks the id up gives way to Wakil's own question. */
export function askingForId(
  reply: Reply,
  { agent }: Turn,
  { missing = '' }: AssistantWork,
  mayCall: boolean,
): Reply {
  if (reply.failure || (reply.calls.length && mayCall)) return reply;
  if (ASKS.test(reply.text) && !ECHOES_REFUSAL.test(reply.text)) return reply;
  const text = noticeIn(agent.language, 'needId', wordsOf(missing).replaceAll('_', ' '));
  return { ...reply, text, reasoning: undefined };
}
