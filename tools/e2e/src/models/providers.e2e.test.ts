import { ask, chatOf, chatWithOneReplica, flow, tell } from '../harness/clients/chat';
import { admin, publish, storeSecret } from '../harness/clients/client';
import { useBank } from '../harness/stand-ins/bank';
import { DIALECTS, useModels } from '../harness/stand-ins/chat-model';

const bank = useBank();
const { api } = bank;
const modelOf = useModels();

const action = (id: string, args: object[], more = {}) => ({
  id,
  type: 'http',
  name: id,
  args,
  confirm: { enabled: false },
  request: { method: 'POST', url: api.on(`/${id}`, ({ body }) => body) },
  ...more,
});

const ACTIONS = [
  action('order', [{ name: 'code', type: 'string', required: true, pattern: '^\\p{L}\\d+$' }]),
  action('unlock', [{ name: 'word', type: 'string', sensitive: true }]),
  action(
    'odd',
    [
      { name: 'free', type: 'object' },
      { name: 'anything', type: 'array' },
      { name: 'size', type: 'enum', options: [1, 2] },
      { name: 'flag', type: 'enum', options: [true, false] },
      { name: 'amount', type: 'number' },
      { name: 'filter[名前]', type: 'string' },
    ],
    { whenToUse: 'Use it often. '.repeat(280) },
  ),
];

let secret: string;
beforeAll(async () => void (secret = await storeSecret('marker-model-key')));

async function assistantOn(dialect: string, setting = {}, more = {}) {
  const model = modelOf(dialect);
  const agent = { ...bank.agent({}, ...ACTIONS), ...more, model: { ...model.setting, secret, ...setting } };
  const agentId = await publish(agent);
  const newChat = async (open = chatOf) => {
    const who = await bank.customer(agentId);
    await who.logIn();
    return { who, chat: open(who.visitor, agentId) };
  };
  return { model, agentId, agent, newChat };
}

const KEEPS_NO_THOUGHTS = ['groq', 'gpt-5.6-chat'];
const LENGTH = {
  openai: 'max_output_tokens',
  azure: 'max_output_tokens',
  anthropic: 'max_tokens',
  gemini: 'MAX_TOKENS',
};
const FILTER = { anthropic: 'refusal', gemini: 'SAFETY' };

describe.each(Object.keys(DIALECTS))('an assistant on %s', (dialect) => {
  let model, agentId, newChat;
  beforeAll(async () => {
    const setting = { temperature: 0.2, maxOutputTokens: 3000, reasoningEffort: 'minimal' };
    ({ model, agentId, newChat } = await assistantOn(dialect, setting));
  });

  it('reads, writes after a yes, and gives the model its reasoning back but shows it to nobody', async () => {
    const { who, chat } = await newChat();
    model.will(
      {
        thought: 'mused-1',
        calls: [
          ['order', { code: 'A1' }],
          ['balance', {}],
        ],
      },
      { thought: 'mused-2', text: 'One moment.', calls: [['transfer', {}]] },
      { thought: 'mused-3', text: ['It is ', 'paid.'] },
      { text: 'Welcome.' },
    );
    const card = await chat.say('Pay for order A1');
    const done = await chat.confirm(card);
    expect([card.texts, done.texts]).toEqual([['One moment.'], ['It is paid.']]);
    expect(model.asked.at(-1)).toMatchObject({
      key: 'marker-model-key',
      thoughts: KEEPS_NO_THOUGHTS.includes(dialect) ? [] : ['mused-1', 'mused-2'],
    });
    expect((await chat.say('Thanks')).texts).toEqual(['Welcome.']);
    expect(who.sent('transfer')).toHaveLength(1);
    expect(JSON.stringify([card.stream, done.stream, await chat.read()])).not.toContain('mused');
    const { days } = await admin.ok('GET', `/v1/conversations/${agentId}/usage`);
    expect(days).toMatchObject([{ inputTokens: 400, outputTokens: 40 }]);
  });

  it('is not refused again, once it knows the model', async () => {
    const askBalance = async () => {
      const { chat } = await newChat(chatWithOneReplica);
      model.refusals.length = 0;
      model.will({ thought: 'hm', calls: [['balance', {}]] }, { text: 'Plenty.' });
      return (await chat.say('My balance')).texts;
    };
    await askBalance();
    expect([await askBalance(), model.refusals]).toEqual([['Plenty.'], []]);
  });

  it('passes any kind of argument whole', async () => {
    const { chat } = await newChat();
    const exact =
      '{"free":{"a":[1]},"anything":[1,"b",{}],"size":2,"flag":true,"amount":9123456789012345677}';
    const asText = {
      free: '{"a":[1]}',
      anything: '[1,"b",{}]',
      size: '2',
      flag: 'true',
      amount: '9123456789012345677',
    };
    model.will({ calls: [['odd', dialect.startsWith('gemini') ? asText : exact]] }, { text: 'Done.' });
    expect((await chat.say('Do the odd thing')).texts).toEqual(['Done.']);
    expect(api.requests('/odd').at(-1)!.body).toBe(exact);
    expect(model.results()[0]).toContain('completed');
  });

  it.each([LENGTH[dialect] ?? 'length', FILTER[dialect] ?? 'content_filter'])(
    'runs no call of an answer that ends with %s',
    async (finish) => {
      const { chat } = await newChat();
      const before = api.requests('/order').length;
      model.will({ text: 'The fee is 1,2', calls: [['order', { code: 'A1' }]], finish });
      expect((await chat.say('Order A1')).end.code).toBe('model_cut_off');
      expect(api.requests('/order')).toHaveLength(before);
    },
  );

  it('takes a stream that just stops for no answer', async () => {
    model.will({ text: 'The fee is 1,2', cut: 'close' });
    expect((await (await newChat()).chat.say('Fee?')).end.code).toBe('model_failed');
  });

  it('sends back no reasoning that may hold a secret', async () => {
    const { chat } = await newChat();
    model.will({ thought: 'It is sesame77', calls: [['unlock', { word: 'sesame77' }]] }, { text: 'Open.' });
    expect((await chat.say('Open with sesame77')).texts).toEqual(['Open.']);
    const { raw, thoughts } = model.asked.at(-1);
    expect(raw + thoughts.join()).not.toContain('sesame77');
  });

  it('goes on when its signatures no longer hold', async () => {
    const { chat } = await newChat();
    model.will({ thought: 'hm', calls: [['transfer', {}]] }, { text: 'Paid.' });
    const card = await chat.say('Pay');
    model.changeAccount();
    expect((await chat.confirm(card)).texts).toEqual(['Paid.']);
  });
});

it.each(['openai', 'azure', 'anthropic', 'gemini', 'gemini-compatible', 'deepseek', 'gpt-5.6-chat'])(
  "%s takes over another model's calls in mid-turn, and is given none of its reasoning",
  async (dialect) => {
    const other = modelOf(dialect);
    const first = dialect === 'anthropic' ? 'gemini' : 'gemini-compatible';
    const { model, newChat } = await assistantOn(first, { fallback: other.setting });
    const { chat } = await newChat();
    const id = `functions.transfer:0.${'x'.repeat(70)}`;
    model.will({ thought: 'mused', calls: [['transfer', {}, id]] }, { refuse: [503, 'Down'] });
    other.will({ text: 'Paid.' });
    expect((await chat.confirm(await chat.say('Pay'))).texts).toEqual(['Paid.']);
    expect(other.asked.flatMap(({ thoughts }) => thoughts)).toEqual([]);
    expect(other.refusals.join()).not.toContain('Corrupted');
  },
);

it("gives Gemini a history in which the flow spoke just before the model's call", async () => {
  const ai = {
    id: 'ai',
    type: 'assistant',
    input: '{{q.text}}',
    actions: ['balance'],
    history: 1,
    next: 'q',
  };
  const { model, newChat } = await assistantOn(
    'gemini',
    {},
    flow(ask('wait'), tell('wait', 'Let me see.', { next: 'ai' }), ai),
  );
  const { chat } = await newChat();
  model.will({ calls: [['balance', {}]] }, { text: 'Plenty.' }, { text: 'Welcome.' });
  await chat.say('My balance');
  expect((await chat.say('Thanks')).texts).toContain('Welcome.');
  expect(model.asked[2].said[1]).toMatchObject({ text: 'Let me see.\n\n', ids: [expect.any(String)] });
});

describe('a request', () => {
  const RUNS = 2;
  async function requestsTo(dialect: string, setting = {}) {
    const ai = { id: 'ai', type: 'assistant', input: '{{q.text}}', actions: ['balance'], maxRuns: RUNS };
    const { model, newChat } = await assistantOn(dialect, setting, flow(ask('ai'), ai));
    const { chat } = await newChat();
    model.will(...Array(RUNS).fill({ thought: 'hm', calls: [['balance', {}]] }), { text: 'Enough.' });
    expect((await chat.say('My balance')).texts).toContain('Enough.');
    return { ...model, last: model.asked.at(-1)!.body };
  }
  const tuned = { temperature: 0.2, maxOutputTokens: 3000, reasoningEffort: 'medium' };

  it('to OpenAI is not stored, marks its cache, and keeps its tools when none may be called', async () => {
    const { last, asked, refusals } = await requestsTo('openai', tuned);
    expect(last).toMatchObject({
      store: false,
      max_output_tokens: 3000,
      reasoning: { effort: 'medium' },
      tool_choice: 'none',
    });
    expect(last.input[0].content).toMatchObject([{ prompt_cache_breakpoint: { mode: 'explicit' } }]);
    expect(last.tools[0].strict).toBe(false);
    expect([last.tools, refusals]).toEqual([asked[0].body.tools, []]);
  });

  it('to Anthropic marks its cache, and keeps its tools and its thinking when no call is allowed', async () => {
    const { last, asked, refusals } = await requestsTo('anthropic', tuned);
    const mark = { cache_control: { type: 'ephemeral' } };
    expect(last).toMatchObject({
      max_tokens: 3000,
      output_config: { effort: 'medium' },
      tool_choice: { type: 'none' },
    });
    expect([last.system[0], last.messages.at(-1).content.at(-1)]).toMatchObject([mark, mark]);
    expect(last.system[0].text).not.toContain('Today');
    expect([asked.at(-1)!.thoughts.length, refusals]).toEqual([RUNS, []]);
  });

  it('to Anthropic leaves out thinking whose instructions have changed, and keeps later thinking', async () => {
    const { model, agent, agentId, newChat } = await assistantOn('anthropic');
    const { chat } = await newChat();
    model.will(
      { thought: 'old', text: 'Hello.' },
      { thought: 'new', calls: [['balance', {}]] },
      { text: 'Plenty.' },
    );
    await chat.say('Hi');
    await publish({ ...agent, instructions: 'Be kind.' }, agentId);
    await chat.say('My balance');
    expect(model.asked[2]).toMatchObject({ thoughts: ['new'], raw: expect.stringContaining('Hello.') });
    expect(model.refusals).toEqual([]);
  });

  it("to Gemini forbids calls, and merges the builder's fields", async () => {
    const body = { generationConfig: { topK: 5, temperature: null }, safetySettings: [] };
    const { last, refusals } = await requestsTo('gemini', { ...tuned, body });
    expect(last.generationConfig).toEqual({
      maxOutputTokens: 3000,
      thinkingConfig: { thinkingLevel: 'high' },
      topK: 5,
    });
    expect(last).toMatchObject({
      toolConfig: { functionCallingConfig: { mode: 'NONE' } },
      safetySettings: [],
    });
    expect(refusals).toEqual([]);
  });

  it('to a compatible server has no tools when none may be called', async () => {
    const { last } = await requestsTo('openai-compatible', { ...tuned, body: { top_k: 5 } });
    expect(last).toMatchObject({ temperature: 0.2, max_tokens: 3000, reasoning_effort: 'medium', top_k: 5 });
    expect(last.tools).toBeUndefined();
  });
});

describe('reasoning in the text', () => {
  it('is never shown between tags', async () => {
    const { model, newChat } = await assistantOn('openai-compatible');
    model.will({ text: ['<th', 'ink>mused</thi', 'nk>\n\nYes, 1 <', ' 2 <'] });
    const turn = await (await newChat()).chat.say('Is it less?');
    expect([turn.texts, turn.stream]).toEqual([['Yes, 1 < 2 <'], expect.not.stringContaining('mused')]);
  });

  it('with no opening tag is taken back the first time, and held back from then on', async () => {
    const { model, newChat } = await assistantOn('openai-compatible');
    const { chat } = await newChat(chatWithOneReplica);
    model.will({ text: ['mused ', 'long', '</think>', 'Yes.'] }, { text: ['mused ', 'more</think>', 'No.'] });
    const snapshot = (await chat.say('One')).events.find(({ type }) => type === 'MESSAGES_SNAPSHOT');
    expect(snapshot.messages.at(-1).content).toBe('Yes.');
    const second = await chat.say('Two');
    expect(second.texts).toEqual(['No.']);
    expect(JSON.stringify([second.stream, await chat.read(), model.asked[1].raw])).not.toContain('mused');
  });

  it("counts toward the limit on a reply's size, like any other reasoning", async () => {
    const { model, newChat } = await assistantOn('openai-compatible');
    model.will({ thought: 'x'.repeat(60_000), text: [`<think>${'x'.repeat(60_000)}</think>`, 'Yes.'] });
    expect((await (await newChat()).chat.say('Hi')).end.code).toBe('model_failed');
  });
});
