// Anthropic's Messages API. Its documents are at platform.claude.com/docs/en/build-with-claude.
import {
  argumentNames,
  type Dialect,
  event,
  type Exchange,
  halves,
  inputOf,
  newId,
  piecesOf,
} from './dialect';

const ofType = (content: any[], wanted: string) => content.filter(({ type }) => type === wanted);
const blocksIn = ({ messages }) => messages.flatMap(({ content }) => content);

/** All that comes before the message at `index`, but for the marks of the cache. */
const prefixOf = ({ system, tools, messages }, index: number) =>
  JSON.stringify([system, tools, messages.slice(0, index)], (name, value) =>
    name === 'cache_control' ? undefined : value,
  );

/** The document preserved-thinking/prefix-checks. */
const hasUnboundThinking = ({ body, sign }: Exchange) =>
  body.messages.some(({ content }, index) =>
    ofType(content, 'thinking').some(
      ({ thinking, signature }) => signature !== sign(thinking, prefixOf(body, index)),
    ),
  );

export const anthropic: Dialect = {
  provider: 'anthropic',
  name: 'claude-opus-5-5',
  path: '/messages',
  keyOf: (headers) => headers['x-api-key'],
  read: ({ system, messages, tools = [] }) => ({
    system: system.map(({ text }) => text).join('\n\n'),
    said: messages.flatMap(({ role, content }) => {
      const results = ofType(content, 'tool_result').map((part) => ({
        role: 'tool',
        text: part.content,
        ids: [part.tool_use_id],
      }));
      const ids = ofType(content, 'tool_use').map(({ id }) => id);
      const texts = ofType(content, 'text').map(({ text }) => text);
      const own =
        role === 'user' ? texts.map((text) => ({ role, text, ids })) : [{ role, text: texts.join(''), ids }];
      return [...results, ...own];
    }),
    tools: Object.fromEntries(tools.map((tool) => [tool.name, tool.input_schema])),
    thoughts: ofType(blocksIn({ messages }), 'thinking').map(({ thinking }) => thinking),
  }),

  faultIn(exchange) {
    const { body, asked } = exchange;
    if (hasUnboundThinking(exchange))
      return 'Invalid `signature` in `thinking` block. The block is bound to a different conversation.';
    // The documents extended-thinking/troubleshooting and thinking/turn-off/troubleshooting.
    if (body.thinking && body.thinking.type !== 'adaptive')
      return `"thinking.type.${body.thinking.type}" is not supported for this model.`;
    // The SDK's getModelCapabilities.
    if ('temperature' in body) return '`temperature` is not supported for this model.';
    // A public report: github.com/n8n-io/n8n/issues/30590.
    if (argumentNames(asked).some((name) => !/^[\w.-]{1,64}$/.test(name)))
      return "tools.0.custom.input_schema.properties: Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'";
    // Public reports of Anthropic's errors, for this rule and the next.
    if (asked.said.some(({ ids }) => ids.some((id) => !/^[\w-]+$/.test(id))))
      return "messages.1.content.0.tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'";
    const texts = ofType([...body.system, ...blocksIn(body)], 'text');
    return texts.some(({ text }) => !text.trim()) && 'text content blocks must be non-empty';
  },
  refusal: (message) => ({ type: 'error', error: { type: 'invalid_request_error', message } }),
  ping: event('ping'),

  frames(reply, { body, sign }) {
    const { thought, text, calls = [], finish } = reply;
    const blocks: [object, object[]][] = [];
    if (thought) {
      const signature = sign(thought, prefixOf(body, body.messages.length));
      const deltas = halves(thought).map((thinking) => ({ type: 'thinking_delta', thinking }));
      blocks.push([{ type: 'thinking', thinking: '' }, [...deltas, { type: 'signature_delta', signature }]]);
    }
    if (text)
      blocks.push([
        { type: 'text', text: '' },
        piecesOf(reply).map((text) => ({ type: 'text_delta', text })),
      ]);
    for (const [name, args, id = newId('toolu')] of calls) {
      const deltas = halves(inputOf(args)).map((part) => ({ type: 'input_json_delta', partial_json: part }));
      blocks.push([{ type: 'tool_use', id, name, input: {} }, deltas]);
    }
    const usage = {
      input_tokens: 10,
      cache_creation_input_tokens: 30,
      cache_read_input_tokens: 60,
      output_tokens: 1,
    };
    const message = {
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model: body.model,
      content: [],
      usage,
    };
    const delta = { stop_reason: finish ?? (calls.length ? 'tool_use' : 'end_turn'), stop_sequence: null };
    return {
      body: [
        event('message_start', { message }),
        event('ping'),
        ...blocks.flatMap(([block, deltas], index) => [
          event('content_block_start', { index, content_block: block }),
          ...deltas.map((delta) => event('content_block_delta', { index, delta })),
          event('content_block_stop', { index }),
        ]),
      ],
      end: [event('message_delta', { delta, usage: { output_tokens: 10 } }), event('message_stop')],
    };
  },
};
