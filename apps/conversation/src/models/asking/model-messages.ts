// A prompt's messages in the SDK's terms, each with the reasoning that this model may be given back.
import type { LanguageModelV3Message } from '@ai-sdk/provider';
import { withLongNumbersAsText } from '@wakil/json';
import { createHash } from 'node:crypto';
import { argsOf } from '../../prompts/call-args';
import type { Prompt, PromptMessage, Reasoning } from '../../prompts/prompt';
import type { Quirk } from '../providers/quirks';

type Quirks = ReadonlySet<Quirk>;
type Content<Role> = (LanguageModelV3Message & { role: Role })['content'];

/** Every provider takes nine letters and digits, and Mistral nothing else. Kimi needs its own odd ids as they were. */
function callId(id: string, quirks: Quirks): string {
  const isRefused = quirks.has('shortCallIds')
    ? !/^[a-z\d]{9}$/i.test(id)
    : quirks.has('portableCallIds') && !/^[\w-]{1,40}$/.test(id);
  return isRefused ? createHash('sha256').update(id).digest('hex').slice(0, 9) : id;
}

function replyContent(
  { text, calls = [] }: PromptMessage & { role: 'assistant' },
  { thoughts = [], ofText, ofCalls }: Partial<Reasoning>,
  quirks: Quirks,
): Content<'assistant'> {
  return [
    ...thoughts.map((thought) => ({
      type: 'reasoning' as const,
      text: thought.text,
      providerOptions: thought.provider,
    })),
    // Anthropic refuses a text of white space alone.
    ...(text.trim() ? [{ type: 'text' as const, text, providerOptions: ofText }] : []),
    ...calls.map((call, index) => ({
      type: 'tool-call' as const,
      toolCallId: callId(call.id, quirks),
      toolName: call.name,
      // Providers refuse a history with arguments that are not an object.
      input: withLongNumbersAsText(argsOf(call) ?? {}),
      providerOptions: ofCalls?.[index] ?? undefined,
    })),
  ];
}

function modelMessage(
  said: PromptMessage,
  reasoning: Partial<Reasoning>,
  quirks: Quirks,
): LanguageModelV3Message {
  if (said.role === 'assistant') return { role: 'assistant', content: replyContent(said, reasoning, quirks) };
  if (said.role === 'user')
    return { role: 'user', content: [{ type: 'text', text: said.text.trim() ? said.text : '(no text)' }] };
  const output = { type: 'text' as const, value: said.text };
  const toolCallId = callId(said.call.id, quirks);
  return { role: 'tool', content: [{ type: 'tool-result', toolCallId, toolName: said.call.name, output }] };
}

/** Gemini wants a reply's results in one message, and its calls right after a visitor's message or a result. */
function append(messages: LanguageModelV3Message[], message: LanguageModelV3Message): void {
  if (message.role === 'tool') {
    const last = messages.at(-1);
    if (last?.role === 'tool') return void last.content.push(...message.content);
  }
  if (message.role === 'assistant' && message.content.at(-1)?.type === 'tool-call') {
    const start = message.content.findIndex(({ type }) => type !== 'reasoning');
    for (let last = messages.at(-1); last?.role === 'assistant'; last = messages.at(-1)) {
      messages.pop();
      const texts = last.content.flatMap((part) =>
        part.type === 'text' ? { type: part.type, text: `${part.text}\n\n` } : [],
      );
      message.content.splice(start, 0, ...texts);
    }
  }
  if (message.content.length) messages.push(message);
}

/** `prefix` is what the next reply's reasoning is bound to, for a provider that binds it. */
export function modelMessages(
  { system, situation, said: history }: Prompt,
  tools: unknown,
  model: string,
  quirks: Quirks,
  bindsPrefix = false,
): { messages: LanguageModelV3Message[]; prefix?: string } {
  const before = bindsPrefix
    ? createHash('sha256').update(JSON.stringify([system, situation, tools]))
    : undefined;
  const prefix = () => before?.copy().digest('base64url').slice(0, 22);
  const messages: LanguageModelV3Message[] = [];
  for (const said of history) {
    const reasoning =
      said.role === 'assistant' && !quirks.has('noReasoningOnce') ? said.reasoning : undefined;
    const holds = reasoning?.model === model && reasoning.prefix === prefix();
    const message = modelMessage(said, holds ? reasoning : {}, quirks);
    before?.update(JSON.stringify(message));
    append(messages, message);
  }
  return { messages, prefix: prefix() };
}
