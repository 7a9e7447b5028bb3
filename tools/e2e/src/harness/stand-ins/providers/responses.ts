// The Responses API of OpenAI and of Azure, as a gpt-5.6 model answers.
import { type Dialect, event, halves, inputOf, newId, piecesOf, thoughtIn } from './dialect';
import { bearerOf, gpt56Fault, openAiRefusal, tooManyTools } from './openai-rules';

const textIn = ({ content }) =>
  typeof content === 'string' ? content : content.map(({ text }) => text).join('');
const isSystem = ({ role }) => role === 'system' || role === 'developer';
const reasoningIn = ({ input }) => input.filter(({ type }) => type === 'reasoning');

function saidIn(input: any[]) {
  const said: any[] = [];
  for (const item of input.filter((item) => !isSystem(item))) {
    if (item.role) said.push({ role: item.role, text: textIn(item), ids: [] });
    if (item.type === 'function_call_output')
      said.push({ role: 'tool', text: item.output, ids: [item.call_id] });
    if (item.type !== 'function_call') continue;
    if (said.at(-1).role !== 'assistant') said.push({ role: 'assistant', text: '', ids: [] });
    said.at(-1).ids.push(item.call_id);
  }
  return said;
}

export const openAi: Dialect = {
  provider: 'openai',
  name: 'gpt-5.6',
  path: '/responses',
  keyOf: bearerOf,
  read: ({ input, tools = [] }) => ({
    system: input.filter(isSystem).map(textIn).join('\n\n'),
    said: saidIn(input),
    tools: Object.fromEntries(tools.map(({ name, parameters }) => [name, parameters])),
    thoughts: reasoningIn({ input }).map((item) => thoughtIn(item.encrypted_content ?? '')),
  }),

  faultIn({ body, asked, sign }) {
    // A public report: github.com/vercel/ai/issues/7543.
    const isStored = ({ type, encrypted_content: encrypted }) =>
      type === 'item_reference' || (type === 'reasoning' && !encrypted);
    if (body.store === false && body.input.some(isStored))
      return 'Item not found. Items are not persisted when `store` is set to false.';
    // A public report: github.com/openai/openai-agents-python/issues/2063.
    if (reasoningIn(body).some(({ encrypted_content: given }) => given !== sign(thoughtIn(given))))
      return 'The encrypted content could not be verified.';
    // The SDK's convert-to-openai-responses-input.ts.
    if (
      body.input.some(
        ({ role, id }, index) => role === 'assistant' && id && body.input[index - 1].type !== 'reasoning',
      )
    )
      return "Item of type 'message' was provided without its required 'reasoning' item.";
    // Public reports of OpenAI's error.
    if (body.input.some(({ call_id: id }) => id?.length > 64))
      return "Invalid 'input[1].call_id': string too long. Expected a string with maximum length 64.";
    return tooManyTools(asked) || gpt56Fault(body.reasoning?.effort, body.temperature);
  },
  refusal: openAiRefusal,

  frames(reply, { body, sign }) {
    const { thought, text, calls = [], finish } = reply;
    const frames: string[] = [];
    let index = 0;
    const add = (item: any, whole: object, deltaType = '', deltas: string[] = []) => {
      const at = { output_index: index++ };
      frames.push(
        event('response.output_item.added', { ...at, item }),
        ...deltas.map((delta) => event(deltaType, { ...at, item_id: item.id, delta })),
        event('response.output_item.done', { ...at, item: { ...item, ...whole } }),
      );
    };
    if (thought) {
      const isIncluded = body.include?.includes('reasoning.encrypted_content');
      add({ type: 'reasoning', id: newId('rs') }, { encrypted_content: isIncluded ? sign(thought) : null });
    }
    if (text) add({ type: 'message', id: newId('msg') }, {}, 'response.output_text.delta', piecesOf(reply));
    for (const [name, args, id = newId('call')] of calls) {
      const item = { type: 'function_call', id: newId('fc'), call_id: id, name, arguments: '' };
      const whole = { arguments: inputOf(args), status: 'completed' };
      add(item, whole, 'response.function_call_arguments.delta', halves(inputOf(args)));
    }
    const usage = { input_tokens: 100, input_tokens_details: { cached_tokens: 60 }, output_tokens: 10 };
    const response = { usage, incomplete_details: finish ? { reason: finish } : null };
    return {
      body: [
        event('response.created', { response: { id: 'resp_1', created_at: 1, model: body.model } }),
        ...frames,
      ],
      end: [event(finish ? 'response.incomplete' : 'response.completed', { response })],
    };
  },
};

/** The SDK's azure-openai-provider.ts gives the path and the header. A deployment's name does not tell its model. */
export const azure: Dialect = {
  ...openAi,
  provider: 'azure',
  name: 'support-chat',
  base: '/openai/v1',
  keyOf: (headers) => headers['api-key'],
};
