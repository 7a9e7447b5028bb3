// The providers' two protocols: what they accept, and how they stream a reply.

export interface Scripted {
  /** A list is sent piece by piece. */
  text?: string | string[];
  /** A tool's name and its arguments; a string goes as it is. */
  calls?: [string, object | string][];
}

/** A request, whichever protocol it came in. */
export interface Asked {
  system: string;
  said: { role: string; text: string; ids: string[] }[];
  tools: Record<string, any>;
}

const inputOf = (args: object | string) => (typeof args === 'string' ? args : JSON.stringify(args));
const halves = (text: string) => [text.slice(0, text.length / 2), text.slice(text.length / 2)];
const piecesOf = ({ text = [] }: Scripted) => [text].flat();
let minted = 0;

export const openAi = {
  path: '/chat/completions',
  keyOf: (headers) => headers.authorization?.replace('Bearer ', ''),
  read: ({ messages, tools = [] }): Asked => ({
    system: messages.find(({ role }) => role === 'system').content,
    said: messages
      .filter(({ role }) => role !== 'system')
      .map(({ role, content, tool_calls: calls = [], tool_call_id: id }) => ({
        role,
        text: content ?? '',
        ids: id ? [id] : calls.map((call) => call.id),
      })),
    tools: Object.fromEntries(tools.map(({ function: tool }) => [tool.name, tool.parameters])),
  }),
  refusal: (message: string) => ({
    error: { message, type: 'invalid_request_error', param: null, code: null },
  }),
  frames(reply: Scripted): { body: string[]; end: string[] } {
    const frame = (more: object) =>
      `data: ${JSON.stringify({ id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 1, model: 'scripted', ...more })}\n\n`;
    const delta = (value: object, reason: string | null = null) =>
      frame({ choices: [{ index: 0, delta: value, finish_reason: reason }] });
    const calls = (reply.calls ?? []).flatMap(([name, args], index) => [
      delta({
        tool_calls: [{ index, id: `call_${++minted}`, type: 'function', function: { name, arguments: '' } }],
      }),
      ...halves(inputOf(args)).map((part) =>
        delta({ tool_calls: [{ index, function: { arguments: part } }] }),
      ),
    ]);
    return {
      body: [
        delta({ role: 'assistant', content: '' }),
        ...piecesOf(reply).map((content) => delta({ content })),
        ...calls,
      ],
      end: [
        delta({}, calls.length ? 'tool_calls' : 'stop'),
        frame({ choices: [], usage: { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 } }),
        'data: [DONE]\n\n',
      ],
    };
  },
};

export const anthropic: typeof openAi = {
  path: '/messages',
  keyOf: (headers) => headers['x-api-key'],
  read: ({ system, messages, tools = [] }: any): Asked => ({
    system: system.map(({ text }) => text).join(''),
    said: messages.flatMap(({ role, content }) => {
      const ofType = (wanted: string) => content.filter(({ type }) => type === wanted);
      const results = ofType('tool_result').map((part) => ({
        role: 'tool',
        text: part.content,
        ids: [part.tool_use_id],
      }));
      const ids = ofType('tool_use').map(({ id }) => id);
      const texts = ofType('text').map(({ text }) => text);
      const own =
        role === 'user' ? texts.map((text) => ({ role, text, ids })) : [{ role, text: texts.join(''), ids }];
      return [...results, ...own];
    }),
    tools: Object.fromEntries(tools.map((tool) => [tool.name, tool.input_schema])),
  }),
  refusal: (message) => ({ type: 'error', error: { type: 'invalid_request_error', message } }) as any,
  frames(reply) {
    const frame = (type: string, more: object = {}) =>
      `event: ${type}\ndata: ${JSON.stringify({ type, ...more })}\n\n`;
    const blocks = [
      ...(reply.text
        ? [[{ type: 'text', text: '' }, piecesOf(reply).map((text) => ({ type: 'text_delta', text }))]]
        : []),
      ...(reply.calls ?? []).map(([name, args]) => [
        { type: 'tool_use', id: `toolu_${++minted}`, name, input: {} },
        halves(inputOf(args)).map((part) => ({ type: 'input_json_delta', partial_json: part })),
      ]),
    ] as [object, object[]][];
    const usage = { input_tokens: 100, output_tokens: 1 };
    const message = {
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model: 'scripted',
      content: [],
      usage,
    };
    const delta = { stop_reason: reply.calls ? 'tool_use' : 'end_turn', stop_sequence: null };
    return {
      body: [
        frame('message_start', { message }),
        frame('ping'),
        ...blocks.flatMap(([block, deltas], index) => [
          frame('content_block_start', { index, content_block: block }),
          ...deltas.map((delta) => frame('content_block_delta', { index, delta })),
          frame('content_block_stop', { index }),
        ]),
      ],
      end: [frame('message_delta', { delta, usage: { output_tokens: 10 } }), frame('message_stop')],
    };
  },
};

const lacksItems = (schema): boolean =>
  typeof schema === 'object' &&
  schema !== null &&
  ((schema.type === 'array' && !schema.items) || Object.values(schema).some(lacksItems));

/** Why a provider would answer 400, if it would. */
export function faultIn({ said, tools }: Asked): string | undefined {
  let open: string[] = [];
  for (const { role, ids } of said) {
    if (role === 'tool' && !open.includes(ids[0])) return 'A result answers no call';
    if (role !== 'tool' && open.length) return 'A call has no result';
    open = role === 'tool' ? open.filter((id) => id !== ids[0]) : ids;
  }
  if (open.length) return 'A call has no result';
  if (Object.keys(tools).some((name) => !/^[\w-]{1,64}$/.test(name))) return 'Bad tool name';
  return lacksItems(tools) ? 'An array schema lacks items' : undefined;
}
