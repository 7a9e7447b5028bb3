// Choosing a model: what publishing checks, the Test, and the fallback.
import { chatWithOneReplica, previewOf } from '../harness/clients/chat';
import {
  admin,
  eventually,
  faultPaths,
  keyFor,
  publish,
  storeSecret,
  unique,
  visitorOf,
} from '../harness/clients/client';
import { useModels } from '../harness/stand-ins/chat-model';

const modelOf = useModels();

async function draftWith(model?: object) {
  const id = unique('agent');
  await admin.ok('PUT', `/v1/agents/${id}`, { name: id, model });
  return id;
}

describe('publishing', () => {
  const own = () => modelOf().setting;

  it.each([
    ['a provider with no one address', () => ({ provider: 'azure', name: 'x' }), ['model.url']],
    [
      "a provider's address with no name or key",
      () => ({ provider: 'openai' }),
      ['model.name', 'model.secret'],
    ],
    ["further fields for the server's model", () => ({ body: { service_tier: 'priority' } }), ['model.body']],
    [
      'fields that would replace the request',
      () => ({ ...own(), body: { Messages: [], system_instruction: {}, stream: false, top_k: 1 } }),
      ['model.body.Messages', 'model.body.system_instruction', 'model.body.stream'],
    ],
    [
      'a faulty fallback',
      () => ({ fallback: { url: 'http://models.example/v1', secret: 'NONE' } }),
      ['model.fallback.url', 'model.fallback.name', 'model.fallback.secret'],
    ],
  ])('refuses %s', async (_, model, paths) => {
    const refusal = await admin.call('POST', `/v1/agents/${await draftWith(model())}/publish`);
    expect(faultPaths(refusal).sort()).toEqual(paths.sort());
  });

  it('does not even save a credential as text, but takes fields that only sound like one', async () => {
    const key = 'f3a91c07be5d4426a8c1d09e77b2';
    const model = {
      ...own(),
      body: { auth: { api_key: key } },
      fallback: { ...own(), url: `${own().url}?key=${key}` },
    };
    const refusal = await admin.call('PUT', `/v1/agents/${unique('agent')}`, { name: 'x', model });
    expect(faultPaths(refusal)).toEqual(['model.fallback.url', 'model.body']);
    const body = {
      max_tokens: 100000,
      thinking: { budget_tokens: 2048 },
      prompt_cache_key: 'shop-assistant',
    };
    await publish({ model: { ...own(), body } });
  });

  it("counts a fallback among its secret's users", async () => {
    const secret = await storeSecret('marker-key');
    const id = await publish({ model: { ...own(), fallback: { ...own(), secret } } });
    expect((await admin.ok('GET', '/v1/secrets/uses')).items).toContainEqual({
      secret,
      place: 'published',
      id,
    });
  });
});

describe("a model's Test", () => {
  const test = (agentId: string, model: object, by = admin) =>
    by.call('POST', `/v1/conversations/${agentId}/model/test`, { model });
  const CALL = { thought: 'hm', calls: [['order_status', { order_id: 'A1042' }]] } as any;

  it.each(['openai', 'azure', 'anthropic', 'gemini', 'gemini-compatible', 'deepseek'])(
    'finds that %s streams and calls tools, with a key that was just stored',
    async (dialect) => {
      const [model, agentId, secret] = [
        modelOf(dialect),
        await draftWith({ name: 'unfinished' }),
        unique('KEY'),
      ];
      model.will({ text: ['One, ', 'two.'] }, CALL, { text: 'Shipped.' });
      await admin.ok('PUT', `/v1/secrets/${secret}`, { value: 'marker-key', hosts: ['127.0.0.1'] });
      const { body } = await test(agentId, { ...model.setting, secret, contextTokens: 8000 });
      expect(body).toEqual({
        success: true,
        streams: true,
        callsTools: true,
        model: model.setting.name,
        contextTokens: 8000,
        durationMs: expect.any(Number),
      });
      expect(model.asked.at(-1)!.key).toBe('marker-key');
    },
  );

  it('says what a model lacks, is counted, and is on record', async () => {
    const [model, agentId] = [modelOf(), await draftWith()];
    model.will({ text: 'One, two.' }, { text: 'It has shipped.' });
    expect((await test(agentId, model.setting)).body).toMatchObject({
      success: true,
      streams: false,
      callsTools: false,
      error: { code: 'model_cannot_call_tools' },
    });
    expect((await admin.ok('GET', `/v1/conversations/${agentId}/usage`)).days).toMatchObject([
      { inputTokens: 200 },
    ]);
    await eventually(async () =>
      expect((await admin.ok('GET', `/v1/audit/entries?agentId=${agentId}`)).items).toContainEqual(
        expect.objectContaining({ type: 'wakil.config.tested' }),
      ),
    );
  });

  it.each([
    [
      'gemini-compatible',
      { refuse: [400, 'API key not valid: marker-key'] },
      'model_failed',
      /Check its key.*API key not valid/,
    ],
    ['openai', { refuse: [404, 'No such model'] }, 'model_failed', /Check the name "gpt-5.6".*No such model/],
    [
      'anthropic',
      { refuse: [400, 'prompt is too long: 9 tokens > 8 maximum'] },
      'model_context_full',
      /contextTokens/,
    ],
    [
      'openai',
      { refuse: [400, 'Your input exceeds the context window of this model.'] },
      'model_context_full',
      /contextTokens/,
    ],
    [
      'gemini',
      { refuse: [400, 'The input token count (9) exceeds the maximum (8).'] },
      'model_context_full',
      /contextTokens/,
    ],
    ['deepseek', { text: 'One', finish: 'length' }, 'model_cut_off', /maxOutputTokens/],
    [
      'deepseek',
      { text: 'One', finish: 'insufficient_system_resource' },
      'model_cut_off',
      /insufficient_system/,
    ],
    ['gemini', { finish: 'MALFORMED_FUNCTION_CALL' }, 'model_cut_off', /MALFORMED/],
  ])('explains it when %s gives %j', async (dialect, step: any, code, words) => {
    const model = modelOf(dialect);
    model.will(step);
    const { body, text } = await test(await draftWith(), {
      ...model.setting,
      secret: await storeSecret('marker-key'),
    });
    expect(body).toMatchObject({ success: false, error: { code, message: expect.stringMatching(words) } });
    expect(text).not.toContain('marker-key');
  });

  it('sends nothing that publishing would refuse, nor for an unknown agent, an auditor or past the cap', async () => {
    const [model, agentId] = [modelOf(), await draftWith({ dailyTokens: 100 })];
    const secret = await storeSecret('marker-key', ['models.example']);
    expect(faultPaths(await test(agentId, { ...model.setting, secret }))).toEqual(['model.secret']);
    const notExempt = model.setting.url.replace('127.0.0.1', 'localhost');
    expect(faultPaths(await test(agentId, { ...model.setting, url: notExempt }))).toEqual(['model.url']);
    expect((await test('nobody', model.setting)).status).toBe(404);
    expect((await test(agentId, model.setting, await keyFor('auditor'))).status).toBe(403);
    expect(model.asked).toEqual([]);
    model.will({ text: 'One.' });
    expect((await test(agentId, model.setting)).body.error.code).toBe('daily_cap_reached');
  });
});

describe('a fallback', () => {
  async function pair() {
    const [first, second] = [modelOf('openai'), modelOf('anthropic')];
    const agentId = await publish({ model: { ...first.setting, fallback: second.setting } });
    return { first, second, agentId, chat: chatWithOneReplica(await visitorOf(agentId), agentId) };
  }

  it.each([
    { refuse: [429, 'Slow down'] },
    { refuse: [503, 'Down'] },
    { refuse: [401, 'No'] },
    { refuse: [404, 'Gone'] },
    { cut: 'drop' },
  ])('answers after %j, and the first model is then left alone', async (step: any) => {
    const { first, second, chat } = await pair();
    first.will(step);
    second.will({ text: 'One.' }, { text: 'Two.' });
    expect([(await chat.say('Hi')).texts, (await chat.say('More')).texts]).toEqual([['One.'], ['Two.']]);
    expect(first.asked).toHaveLength(1);
  });

  it.each([{ refuse: [400, 'No'] }, { finish: 'content_filter' }, { text: 'The fee ', cut: 'close' }])(
    'is not asked after %j',
    async (step: any) => {
      const { first, second, chat } = await pair();
      first.will(step);
      expect([(await chat.say('Hi')).end.type, second.asked]).toEqual(['RUN_ERROR', []]);
    },
  );

  it('gives way to the first model again when it is down itself', async () => {
    const { first, second, chat } = await pair();
    first.will({ refuse: [503, 'Down'] }, { text: 'Back.' }, { text: 'Still here.' });
    second.will({ text: 'One.' }, { refuse: [401, 'No'] });
    await chat.say('Hi');
    expect([(await chat.say('More')).texts, (await chat.say('More')).texts]).toEqual([
      ['Back.'],
      ['Still here.'],
    ]);
  });

  it('leaves the builder the reason', async () => {
    const { first, second, agentId } = await pair();
    first.will({ refuse: [503, 'Out to lunch'] });
    second.will({ text: 'One.' });
    expect(JSON.stringify((await previewOf(agentId).say('Hi')).debug)).toContain('Out to lunch');
  });
});
