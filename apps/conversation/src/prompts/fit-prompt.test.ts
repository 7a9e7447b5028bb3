import fc from 'fast-check';
import { fitPrompt } from './fit-prompt';
import { todayIn } from './today';
import { sumOf, tokensIn, tokensOfMessage, tokensOfTool } from './tokens';

const SMALL = { contextTokens: 4096, outputTokens: 1024, maxTools: 128 };
const LARGE = { ...SMALL, contextTokens: 128_000 };

const tool = (name: string, description = 'Does a thing') => ({ name, description, schema: {} });
const promptOf = (said, tools: any[] = [], system = 'Be brief.') => ({
  system,
  situation: '',
  said,
  tools,
  mayCall: true,
});
const user = (text: string) => ({ role: 'user', text });
function exchange(name: string, text: string, input = '{}') {
  const call = { id: 'c', name, input };
  return [
    { role: 'assistant', text: '', calls: [call] },
    { role: 'tool', call, text },
  ];
}

it('leaves a prompt that fits as it is', async () => {
  const prompt = promptOf([user('Hi'), ...exchange('a', 'x'.repeat(16_000))], [tool('a')]);
  expect(await fitPrompt(prompt, LARGE)).toEqual(prompt);
});

it('cuts a long result, and marks it, before it drops what the visitor said', async () => {
  const said = [
    user('I am Ana'),
    { role: 'assistant', text: 'Hello' },
    user('List'),
    ...exchange('a', '届'.repeat(5000)),
  ];
  const fitted = (await fitPrompt(promptOf(said), SMALL))!.said;
  expect([fitted[0].text, fitted.at(-1)!.text]).toEqual(['I am Ana', expect.stringMatching(/届\n\[Cut/)]);
});

it('keeps the question at the end of a long input', async () => {
  const { said } = (await fitPrompt(promptOf([user(`Records: ${'fee '.repeat(5000)} How much?`)]), SMALL))!;
  expect(said[0].text).toMatch(/^Records: .*\[Cut.*How much\?$/s);
});

it('offers a tool that is too large without its optional arguments', async () => {
  const optional = Array.from({ length: 300 }, (_, index) => [`extra${index}`, { type: 'string' }]);
  const schema = {
    required: ['amount'],
    properties: Object.fromEntries([['amount', { type: 'number' }], ...optional]),
  };
  const { tools } = (await fitPrompt(promptOf([user('Pay')], [{ ...tool('pay'), schema }]), SMALL))!;
  expect(tools).toEqual([
    { ...tool('pay'), schema: { required: ['amount'], properties: { amount: { type: 'number' } } } },
  ]);
});

it('gives up when the instructions, or the one tool, leave no room', async () => {
  expect(await fitPrompt(promptOf([user('Hi')], [], 'rule '.repeat(4000)), SMALL)).toBeUndefined();
  expect(
    await fitPrompt(
      promptOf([user('Hi')], [{ ...tool('a'), schema: { enum: Array(4000).fill('word') } }]),
      SMALL,
    ),
  ).toBeUndefined();
});

it('fits any history, starts it with the visitor, and parts no call from its result', () => {
  const text = fc
    .tuple(fc.constantFrom('word ', '届', '1', '😀'), fc.integer({ min: 1, max: 5000 }))
    .map(([unit, count]) => unit.repeat(count));
  const turn = fc.tuple(text, fc.array(text, { maxLength: 4 }));
  const fits = fc.asyncProperty(fc.array(turn, { minLength: 1, maxLength: 6 }), async (turns) => {
    const all = turns.flatMap(([asked, results]) => [
      user(asked),
      ...results.flatMap((result) => exchange('a', result)),
    ]);
    const { system, said, tools } = (await fitPrompt(promptOf(all, [tool('a')]), SMALL))!;
    expect(tokensIn(system) + sumOf(said, tokensOfMessage) + sumOf(tools, tokensOfTool)).toBeLessThanOrEqual(
      3072,
    );
    expect(said.map(({ role }) => role)).toEqual(all.slice(-said.length).map(({ role }) => role));
    expect([said[0].role, said.every((one) => one.text.isWellFormed())]).toEqual(['user', true]);
  });
  return fc.assert(fits, { seed: 1, numRuns: 40 });
});

describe('with more tools than a model takes', () => {
  const tools = [
    ...Array.from({ length: 170 }, (_, index) => tool(`thing${index}`)),
    tool('remindersAdd', 'Creates a reminder'),
    tool('stock', '商品の在庫を調べる'),
    tool('users_profile_get', 'Retrieves a profile'),
  ];
  const offered = async (said, size = LARGE) =>
    (await fitPrompt(promptOf(said, tools), size))!.tools.map(({ name }) => name);

  it.each([
    ['Please add two reminders', 'remindersAdd'],
    ['在庫はありますか', 'stock'],
    ["Show Ana's PROFILE", 'users_profile_get'],
  ])('offers for "%s" %s', async (request, name) => {
    const names = await offered([user(request)]);
    expect([names.length, names.slice(-2)]).toEqual([128, [name, 'FindTools']]);
    expect(await offered([user(request)], SMALL)).toContain(name);
  });

  it('offers what an earlier message asked for, and what was used before', async () => {
    const said = [user('Hello'), ...exchange('stock', '{}'), user('Add a reminder'), user('At nine')];
    expect(await offered(said)).toEqual(expect.arrayContaining(['stock', 'remindersAdd']));
  });

  it('keeps its choice through a turn, until the model searches for another', async () => {
    const said = [user('Ingatkan saya besok'), ...exchange('thing5', 'a profile')];
    expect(await offered(said)).toEqual(await offered(said.slice(0, 1)));
    expect(await offered(said)).not.toContain('remindersAdd');
    expect(
      await offered([...said, ...exchange('FindTools', '{}', '{"words": "create reminder"}')]),
    ).toContain('remindersAdd');
  });
});

it("takes today from the agent's time zone", () => {
  const now = new Date('2027-01-03T16:30:00Z');
  expect(['Asia/Tokyo', 'Asia/Jakarta'].map((zone) => todayIn(zone, now))).toEqual([
    'Monday, 2027-01-04',
    'Sunday, 2027-01-03',
  ]);
});
