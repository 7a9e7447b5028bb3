// Chat Completions as most servers speak it, and the dialects of some.
import {
  data,
  type Dialect,
  type Exchange,
  halves,
  inputOf,
  newId,
  piecesOf,
  type Scripted,
  thoughtIn,
} from './dialect';
import { geminiRefusal, geminiToolFault, signatureFault, STAND_IN } from './gemini-rules';
import { bearerOf, gpt56Fault, openAiRefusal, tooManyTools } from './openai-rules';

const repliesIn = ({ messages }) => messages.filter(({ role }) => role === 'assistant');
const signatureOf = (call) => call?.extra_content?.google?.thought_signature;

function frames(reply: Scripted, { thoughtField = 'reasoning_content', signature = '' } = {}) {
  const frame = (more: object) =>
    data({ id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 1, model: 'scripted', ...more });
  const delta = (value: object, reason: string | null = null) =>
    frame({ choices: [{ index: 0, delta: value, finish_reason: reason }] });
  const calls = (reply.calls ?? []).flatMap(([name, args, id = newId('call')], index) => {
    const signed = signature && !index && { extra_content: { google: { thought_signature: signature } } };
    return [
      delta({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' }, ...signed }] }),
      ...halves(inputOf(args)).map((part) =>
        delta({ tool_calls: [{ index, function: { arguments: part } }] }),
      ),
    ];
  });
  return {
    body: [
      delta({ role: 'assistant', content: '' }),
      ...(reply.thought && !signature ? halves(reply.thought) : []).map((part) =>
        delta({ [thoughtField]: part }),
      ),
      ...piecesOf(reply).map((content) => delta({ content })),
      ...calls,
    ],
    end: [
      delta({}, reply.finish ?? (calls.length && !signature ? 'tool_calls' : 'stop')),
      frame({ choices: [], usage: { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 } }),
      'data: [DONE]\n\n',
    ],
  };
}

export const compatible: Dialect = {
  provider: 'openai-compatible',
  name: 'scripted',
  path: '/chat/completions',
  keyOf: bearerOf,
  read: ({ messages, tools = [] }) => ({
    system: messages.find(({ role }) => role === 'system').content,
    said: messages
      .filter(({ role }) => role !== 'system')
      .map(({ role, content, tool_calls: calls = [], tool_call_id: id }) => ({
        role,
        text: content ?? '',
        ids: id ? [id] : calls.map((call) => call.id),
      })),
    tools: Object.fromEntries(tools.map(({ function: tool }) => [tool.name, tool.parameters])),
    thoughts: repliesIn({ messages })
      .map(({ reasoning_content: thought, tool_calls: calls = [] }) => {
        const signature = signatureOf(calls[0]);
        return signature && signature !== STAND_IN ? thoughtIn(signature) : thought;
      })
      .filter(Boolean),
  }),
  faultIn: ({ asked }) => tooManyTools(asked),
  refusal: openAiRefusal,
  frames: (reply) => frames(reply),
};

export const geminiCompatible: Dialect = {
  ...compatible,
  faultIn(exchange: Exchange) {
    const replies = exchange.body.messages.map(({ role, tool_calls: calls = [] }) => ({
      role,
      signatures: calls.map(signatureOf),
    }));
    return geminiToolFault(exchange.asked) || signatureFault(replies, exchange);
  },
  // A public report of the list: github.com/google-gemini/gemini-cli/issues/17208.
  refusal: (message, status) => [geminiRefusal(message, status)],
  frames: (reply, { sign }) => frames(reply, { signature: sign(reply.thought ?? '') }),
};

export const deepSeek: Dialect = {
  ...compatible,
  // api-docs.deepseek.com/guides/thinking_mode. That an empty one will do rests on a public report:
  // github.com/deepseek-ai/deepseek-harness/discussions/739.
  faultIn: ({ body }) =>
    body.tools &&
    repliesIn(body).some(({ reasoning_content: thought }) => thought === undefined) &&
    'The `reasoning_content` in the thinking mode must be passed back to the API.',
};

export const groq: Dialect = {
  ...compatible,
  // Public reports of Groq's error.
  faultIn: ({ body }) =>
    repliesIn(body).some((reply) => 'reasoning_content' in reply) &&
    "'messages.2' : for 'role:assistant' the following must be satisfied[('messages.2' : property 'reasoning_content' is unsupported)]",
  frames: (reply) => frames(reply, { thoughtField: 'reasoning' }),
};

export const gpt56Chat: Dialect = {
  ...compatible,
  faultIn({ body, asked }) {
    // Public reports of OpenAI's errors, for this rule and the one on ids.
    if ('max_tokens' in body)
      return "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.";
    if (asked.said.some(({ ids }) => ids.some((id) => id.length > 40)))
      return "Invalid 'tool_call_id': string too long. Expected a string with maximum length 40.";
    // A public report: github.com/BerriAI/litellm/pull/34569.
    if (body.tools && body.reasoning_effort !== 'none')
      return "Function tools with reasoning_effort are not supported for gpt-5.6 in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.";
    // A public report: github.com/getsentry/sentry-mcp/issues/106.
    if (body.tools?.some((tool) => tool.function.description.length > 1024))
      return "Invalid 'tools[0].function.description': string too long. Expected a string with maximum length 1024.";
    return tooManyTools(asked) || gpt56Fault(body.reasoning_effort, body.temperature);
  },
  frames: (reply) => frames({ ...reply, thought: undefined }),
};
