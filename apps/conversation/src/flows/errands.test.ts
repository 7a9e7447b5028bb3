import { graphFaults } from '@wakil/flow';
import { ask, Chat, CONFIRMING, failing, tell } from '../testing/chat';

const ORDERS = [
  { id: 'A1001', name: 'Kettle', total: 450000, image: 'https://cdn.shop.example/k.png' },
  { id: 'A1002', name: 'Kettle', total: 450000, image: 'https://tracker.example/k.png' },
  { id: 'A1003', name: '[Camp](https://evil.example) lantern', total: 1250000.5 },
];
const menu = ask('menu', 'Menu?', undefined, {
  choices: [
    { label: 'Start', next: 'first' },
    { label: 'What is my balance?', next: 'balance' },
  ],
});
const read = (id: string, next: string, more = {}) => ({
  id,
  type: 'action',
  action: 'balance',
  next,
  ...more,
});

/** A chat that has chosen Start at its menu. The flow must be one that publishes. */
async function begin(nodes: any[], { runs = [] as object[], agent = {}, first = menu as object } = {}) {
  const all = [first, tell('balance', 'Five.', 'menu'), ...nodes];
  expect(graphFaults({ start: 'menu', nodes: all }, [])).toEqual([]);
  const chat = new Chat(first).publish(all, agent);
  chat.runs.push(...runs);
  await chat.start();
  const turn = (text: string) => chat.take({ kind: 'message', message: { id: crypto.randomUUID(), text } });
  const opening = await turn('Start');
  const choices = (result) => result.messages.find(({ kind }) => kind === 'choices');
  return { chat, opening, turn, choices };
}

describe('a text', () => {
  const said = async (text: string, agent = {}) =>
    (
      await begin([read('first', 'say'), tell('say', text, 'menu')], {
        runs: [{ result: { items: ORDERS, at: '2027-01-31T18:00:00Z' } }],
        agent,
      })
    ).opening;

  it("has loops, conditions and filters, in the agent's language and zone, and its values stay text", async () => {
    const { messages } = await said(
      "{{ first.result.items.size }} on {{ first.result.at | date }}:{% for o in first.result.items %}{% if o.total > 500000 %} **{{ o.name }}** {{ o.total | money: 'IDR' }}{% endif %}{% endfor %}",
      { language: 'id' },
    );
    expect(messages[0].text).toBe(
      '3 on 1 Februari 2027: **[Camp](https://evil.example) lantern** Rp 1.250.000,50',
    );
    expect(messages[0].metadata.markdown).toContain('**\\[Camp\\]\\(https');
  });

  it.each([
    ["{{ first.text | money: 'IDR' }}{% if first.text > 1000 %}!{% endif %}", '50.000', 'Rp 50.000!'],
    ['{{ 2 | times: first.text }}{% if first.text == 2000 %}!{% endif %}', '2rb', '4000!'],
    ["{% if first.text == 'ya' and first.text contains 'Y' %}{{ first.text }}{% endif %}", 'ＹA', 'ＹA'],
    [
      "{{ first.text | size }}{{ first.text.size }} {{ first.text | upcase }} {{ first.text | slice: 0 }} {{ first.text | default: 'x' }}",
      'ab',
      '22 AB a ab',
    ],
    ["{% case first.text %}{% when 'ab' %}{{ first.text | split: '' | last }}{% endcase %}", 'ab', 'b'],
    [
      "{% if '900.00' < '1000.00' and '5.0' == 5 and '5' != 6 and first.text != blank %}less{% endif %}",
      'x',
      'less',
    ],
  ])('%s reads the answer %j as it was typed', async (text, answer, shown) => {
    const { chat } = await begin([ask('first', 'What?', 'say'), tell('say', text, 'menu')], {
      agent: { language: 'id' },
    });
    expect((await chat.say(answer))[0]).toBe(shown);
  });

  it('is not shown at all if a filter cannot take its value', async () => {
    expect((await said("Pay {{ first.result.fee | money: 'USD' }}")).texts).toEqual([
      expect.stringContaining('stopped here'),
      'Menu?',
    ]);
  });

  it.each([
    '{{q.text | money}}',
    '{{q.text | shout}}',
    '{{q.text[*].name}}',
    '{{q.text + 5}}',
    '{{q.text',
    '{% if q.text %}',
    '{% if nobody.text %}x{% endif %}',
    '{% if q.text == 12345678901234567891 %}x{% endif %}',
    '{{q.item}}',
    '{{q.value}}',
  ])('%s is a fault at publishing, in a label and a comparison too', (text) => {
    const nodes = [
      ask('q', 'What?', 'say'),
      tell('say', text, 'pick'),
      ask('pick', 'Which?', 'if', { choices: [{ label: text }] }),
      { id: 'if', type: 'condition', value: '{{q.text}}', test: { equals: text } },
    ];
    expect(graphFaults({ start: 'q', nodes } as any, []).map(({ path }) => path)).toEqual([
      'nodes[1].text',
      'nodes[2].choices[0].label',
      'nodes[3].test.equals',
    ]);
  });
});

describe('choices from a list', () => {
  const picking = (items: unknown, from = {}, more = {}) =>
    begin(
      [
        read('first', 'which'),
        ask('which', 'Which?', 'got', {
          choicesFrom: { list: 'first.result', label: '{{ item.name }}', ...from },
          ...more,
        }),
        tell('got', 'Got {{which.item.id}}', 'menu'),
      ],
      { runs: [{ result: items }], agent: { imageHosts: ['cdn.shop.example'] } },
    );

  it('tells two of one label apart, and takes only what was offered', async () => {
    const { chat, opening, choices } = await picking(ORDERS, {
      list: "first.result | where: 'name', 'Kettle'",
    });
    expect(choices(opening).labels).toEqual(['Kettle (1)', 'Kettle (2)']);
    for (const text of ['Kettle', 'A1003', 'lantern', 'Kettle (3)'])
      expect(await chat.say(text)).toEqual(['Please choose one of these.']);
    expect(await chat.say('kettle (２)')).toEqual(['Got A1002', 'Menu?']);
  });

  it('shows items, with pictures only from allowed hosts, and takes a part of a label', async () => {
    const { chat, opening, choices } = await picking(ORDERS, {
      label: '{{item.id}} {{item.name}}',
      image: '{{item.image}}',
      price: '{{ item.total | number }}',
    });
    expect(choices(opening).items.map(({ image, price, button }) => [image, price, button])).toEqual([
      [ORDERS[0].image, '450,000', 'Choose'],
      [undefined, '450,000', 'Choose'],
      [undefined, '1,250,000.5', 'Choose'],
    ]);
    expect(await chat.say('a1002')).toContain('Got A1002');
  });

  it('passes over null, and asks nothing if a label would be blank or JSON', async () => {
    const { opening, choices } = await picking([null, ORDERS[0]]);
    expect(choices(opening).labels).toEqual(['Kettle']);
    for (const item of [{ title: 'Kettle' }, { name: { en: 'Kettle' } }])
      expect((await picking([item])).opening.texts).toEqual([
        expect.stringContaining('stopped here'),
        'Menu?',
      ]);
  });

  it('turns the pages of a long list', async () => {
    const { chat, opening, turn, choices } = await picking(
      Array.from({ length: 35 }, (_, id) => ({ id, name: `Item ${id}` })),
    );
    expect(choices(opening).labels.slice(-2)).toEqual(['Item 29', 'More']);
    expect(await chat.say('Item 34')).toEqual(['Please choose one of these.']);
    expect(choices(await turn('More')).labels).toHaveLength(5);
    expect(await chat.say('Item 34')).toContain('Got 34');
  });

  it('goes to the menu, or takes its branch, for an empty list', async () => {
    expect((await picking([])).opening.texts).toEqual(['There is nothing to choose from.', 'Menu?']);
    expect((await picking(null, {}, { onEmpty: 'balance' })).opening.texts).toEqual(['Five.', 'Menu?']);
  });

  it('does not end a loop by its branch for an empty list', () => {
    const nodes = [
      read('first', 'which'),
      ask('which', 'Which?', 'first', {
        choicesFrom: { list: 'first.result', label: 'x' },
        onEmpty: 'first',
      }),
    ];
    expect(graphFaults({ start: 'first', nodes } as any, [])[0].reason.code).toBe('flow.endless_loop');
  });
});

describe('a question that expects a value', () => {
  const expecting = async (setting: object, agent = {}) =>
    (await begin([ask('first', 'What?', 'got', setting), tell('got', '={{first.value}}', 'menu')], { agent }))
      .chat;
  afterEach(() => jest.useRealTimers());

  it('asks again with the reason', async () => {
    const chat = await expecting({ expects: 'number', min: 10000, max: 5000000 }, { language: 'id' });
    expect(await chat.say('5rb')).toEqual(['Paling sedikit 10.000.', 'What?']);
    expect(await chat.say('6jt')).toEqual(['Paling banyak 5.000.000.', 'What?']);
    expect((await chat.say('50,000'))[0]).toContain('dua cara');
    expect((await chat.say('Rp 50.000'))[0]).toBe('=50000');
  });

  it('takes a bound that is written as people type it, and refuses bounds that cross', async () => {
    const chat = await expecting({ expects: 'number', max: '1,000,000' });
    expect((await chat.say('2jt'))[0]).toContain('at most 1,000,000');
    const nodes = [
      ask('a', 'What?', 'b', { expects: 'number', min: 10, max: 5 }),
      ask('b', 'When?', undefined, { expects: 'date', min: 'tomorrow', max: 'today' }),
    ];
    expect(graphFaults({ start: 'a', nodes } as any, []).map(({ path }) => path)).toEqual([
      'nodes[0].max',
      'nodes[1].max',
    ]);
  });

  it("reads a day in the agent's zone", async () => {
    jest.useFakeTimers({ now: Date.parse('2027-01-05T16:00:00Z'), doNotFake: ['performance'] });
    const chat = await expecting({ expects: 'date', min: 'today', max: 'in 7 days' }, { language: 'ja' });
    expect((await chat.say('昨日'))[0]).toContain('2027年1月6日以降');
    expect((await chat.say('明日'))[0]).toBe('=2027-01-07');
  });

  it.each([
    [{ expects: 'phone', region: 'ID' }, '0812-3456-7890', '=+6281234567890'],
    [{ expects: 'email' }, 'ａｎａ＠shop.example', '=ana@shop.example'],
    [{ pattern: 'A\\d{4}' }, 'it is ａ１００１', '=A1001'],
    [{ expects: 'secret', pattern: '\\d{6}' }, '493817', '=***'],
  ])('reads %j', async (setting, text, said) => {
    const chat = await expecting(setting);
    expect([chat.state.expectsSecret, await chat.say('12')]).toEqual([
      said === '=***' || undefined,
      [expect.any(String), 'What?'],
    ]);
    expect((await chat.say(text))[0]).toBe(said);
    expect(JSON.stringify([chat.state.variables, chat.state.turns])).not.toContain('493817');
  });

  it("reads a plain answer for a number as it was typed, and says an argument's bound", async () => {
    const pay = {
      id: 'pay',
      type: 'action',
      action: 'pay',
      args: { amount: '{{first.text}}' },
      onError: 'balance',
    };
    const { chat } = await begin([ask('first', 'How much?', 'pay'), pay], {
      runs: [failing('invalid_arguments', { revision: 0 }), CONFIRMING],
    });
    expect(await chat.say('1,500')).toEqual(['It can be at most 100.', 'How much?']);
    await chat.say('$ ５０');
    expect(chat.asked.map(({ args }) => args.amount)).toEqual([1500, 50]);
  });
});

describe('a condition', () => {
  async function branchOf(
    condition: object,
    text: string,
    result: unknown = { total: 1000, name: 'Ana', none: null },
  ) {
    const nodes = [
      read('first', 'q'),
      ask('q', 'What?', 'if'),
      { id: 'if', type: 'condition', next: 'yes', otherwise: 'no', ...condition },
      tell('yes', 'yes'),
      tell('no', 'no'),
    ];
    return (await (await begin(nodes, { runs: [{ result }] })).chat.say(text)).at(-1);
  }
  const on = (test: object, value = '{{q.text}}') => ({ value, test });

  it.each([
    [on({ greaterThan: 1000 }), ['1,500,000', '1.500.000', '５０００', '2k'], 'yes'],
    [on({ greaterThan: 1000 }), ['999', '1.500'], 'no'],
    [on({ greaterThan: 1000 }), ['plenty'], 'What?'],
    [on({ contains: 'refund' }), ['Refund please', 'ＲＥＦＵＮＤ'], 'yes'],
    [on({ equals: '{{first.result.name}}' }), ['ana'], 'yes'],
    [on({ equals: 'ana' }, '{{first.result.name}}'), ['x'], 'no'],
    [on({ lessThan: 5 }, '{{first.result.none}}'), ['x'], 'Menu?'],
    [on({ exists: true, lessThan: 5 }, '{{first.result.none}}'), ['x'], 'no'],
    [{ when: 'q.text > first.result.total' }, ['1,500'], 'yes'],
    [{ when: "'900.00' > '1000.00'" }, ['x'], 'no'],
    [{ when: "q.text > '1000.00'" }, ['2k'], 'yes'],
    [{ when: "q.text > '1000.00'" }, ['plenty', '50.000'], 'What?'],
    [on({ equals: 50000 }), ['50.000'], 'What?'],
    [{ when: 'q.text > first.result.total' }, ['plenty'], 'What?'],
    [
      { when: "q.text == first.result.name || q.text.contains('Refund') || q.text in ['OK']" },
      ['ANA', 'a ｒefund', 'ok'],
      'yes',
    ],
    [
      {
        when: 'has(first.result.none) && first.result.none == null && !has(first.result.fee) && !visitor.loggedIn',
      },
      ['x'],
      'yes',
    ],
    [{ when: "first.result.fee != 'high'" }, ['x'], 'Menu?'],
    [{ when: 'first.result.name > 5', onError: 'balance' }, ['x'], 'Menu?'],
  ])('%j with %j leads to %s', async (condition, texts, last) => {
    for (const text of texts) expect([text, await branchOf(condition, text)]).toEqual([text, last]);
  });

  it("reads an error's body", async () => {
    const nodes = [
      read('first', 'balance', { onError: 'if' }),
      {
        id: 'if',
        type: 'condition',
        when: "first.httpStatus == 409 && first.result.code == 'USED'",
        next: 'yes',
      },
      tell('yes', '{{first.result.code}}'),
    ];
    const runs = [failing('condition_failed', { httpStatus: 409, result: { code: 'USED' } })];
    expect((await begin(nodes, { runs })).opening.texts).toEqual(['USED']);
  });
});

describe('a way out', () => {
  const pay = { id: 'pay', type: 'action', action: 'pay', next: 'menu' };
  const errand = (first = {}) => [ask('first', 'Why?', 'pay', first), pay];
  const card = {
    ...CONFIRMING,
    confirmation: { title: 'Pay?', confirmLabel: 'Send it', cancelLabel: 'Keep it', args: {} },
  };

  it.each(['cancel', 'Batal', 'キャンセル'])(
    '%s goes to the menu, from a secret question too',
    async (text) => {
      const { chat } = await begin(errand({ expects: 'secret' }));
      expect([await chat.say(text), chat.asked]).toEqual([["All right, let's leave that.", 'Menu?'], []]);
    },
  );

  it("leaves the word to a choice of the builder's", async () => {
    const { chat } = await begin(errand({ choices: [{ label: 'Cancel' }] }), { runs: [card] });
    await chat.say('cancel');
    expect(chat.asked).toHaveLength(1);
  });

  it("takes one of the menu's choices for that, and not for the answer", async () => {
    const { chat } = await begin(errand());
    expect([await chat.say('what is my balance?'), chat.asked]).toEqual([['Five.', 'Menu?'], []]);
  });

  it('points to the button for a yes, and leaves the card waiting until a no', async () => {
    const { chat } = await begin(errand(), { runs: [card, { status: 'cancelled' }] });
    await chat.say('Because');
    for (const text of ['yes', 'はい', 'send it'])
      expect(await chat.say(text)).toEqual(['To go ahead, please press "Send it" on the card.']);
    expect([chat.state.card.content.status, chat.asked.length]).toEqual(['waiting', 1]);
    expect([await chat.say('no'), chat.asked[1].move]).toEqual([['Why?'], 'cancel']);
  });

  it('does not take a remark at a card for the secret', async () => {
    const { chat } = await begin(errand({ expects: 'secret' }), { runs: [card, { status: 'cancelled' }] });
    await chat.say('493817');
    expect([await chat.say('tiger lily'), chat.asked.length]).toEqual([['Why?'], 2]);
    expect(JSON.stringify(chat.state.turns)).not.toContain('tiger');
  });

  it('logs out at a card, which it cancels', async () => {
    const { chat } = await begin(errand(), { runs: [card, { status: 'cancelled' }] });
    expect(await chat.say('log out')).toEqual(['You are not logged in.', 'Why?']);
    chat.view = { ...chat.view, loggedIn: true };
    await chat.say('Because');
    expect([await chat.say('keluar'), chat.asked[1].move, chat.view.loggedIn]).toEqual([
      ['You are logged out.', 'Menu?'],
      'cancel',
      false,
    ]);
  });

  it('does not send what is written after the end to an API', async () => {
    const chat = new Chat(ask('q', 'How much?', 'pay'), {
      id: 'pay',
      type: 'action',
      action: 'pay',
      args: { amount: '{{q.text}}' },
    });
    chat.runs.push({});
    await chat.start();
    await chat.say('5');
    expect([await chat.say('7'), chat.asked.length]).toEqual([['How much?'], 1]);
  });
});

describe('a route', () => {
  const nodes = [
    ask('first', 'Say more.', 'route'),
    {
      id: 'route',
      type: 'route',
      input: '{{first.text}}',
      routes: [
        { label: 'Balance', examples: ['my balance'], next: 'balance' },
        { examples: ['return an order'], takes: ['order', 'count'], next: 'order' },
      ],
    },
    ask('order', 'Which order?', 'count', { pattern: 'A\\d{4}' }),
    ask('count', 'How many?', 'got', { expects: 'number', max: 9 }),
    tell('got', '{{count.value}} of {{order.value}}', 'menu'),
  ];

  it('asks the model, or else the keywords, and takes values from the same message', async () => {
    const { chat } = await begin(nodes);
    chat.replies.push('2', 'I think the first.', '0');
    expect(await chat.say('Send back 3 of a1001')).toEqual(['3 of A1001', 'Menu?']);
    expect(chat.prompts[0].system).toContain('1. Balance: ["my balance"]');
    await chat.say('Start');
    chat.routed = 0;
    expect(await chat.say('How rich am I')).toEqual(['Five.', 'Menu?']);
    await chat.say('Start');
    expect(await chat.say('Sing')).toEqual(['Sorry, I did not understand that.', 'Say more.']);
  });

  it('asks for a value that the message does not settle', async () => {
    const { chat } = await begin(nodes);
    Object.assign(chat, { hasModel: false, routed: 1 });
    expect(await chat.say('Return 2 or 3 of A1001 or A1002')).toEqual(['Which order?']);
    expect(await chat.say('A1002')).toEqual(['How many?']);
    await chat.say('2');
    await chat.say('Start');
    expect(await chat.say('Return 2 hundreds, but not A1001')).toEqual(['Which order?']);
    expect(await chat.say('A1002')).toEqual(['How many?']);
  });
});

describe('an answer with no model', () => {
  const hit = (title: string, score: number, isDoubtful?: boolean) => ({
    title,
    text: `About *${title}*`,
    score,
    isDoubtful,
  });
  async function asked(hits: object[]) {
    const nodes = [
      ask('first', 'Ask.', 'search'),
      { id: 'search', type: 'search', sources: ['faq'], query: '{{first.text}}', next: 'answer' },
      { id: 'answer', type: 'answer', input: '{{first.text}}', from: ['search'], next: 'first' },
    ];
    const begun = await begin(nodes, {
      runs: [{ result: { hits } }, { result: { hits: [hit('Hours', 0.8)] } }],
    });
    begun.chat.hasModel = false;
    return { ...begun, result: await begun.turn('Returns?') };
  }

  it('shows a sure hit under its title', async () => {
    const { result } = await asked([hit('Returns', 0.8)]);
    expect(result.messages[0].metadata.markdown).toBe('**Returns**\n\nAbout \\*Returns\\*');
  });

  it.each([
    ['Delivery', 'Delivery\n\nAbout *Delivery*'],
    ['None of these', 'I could not find an answer to that.'],
    ['When do you open?', 'Hours\n\nAbout *Hours*'],
  ])('offers doubtful ones, and goes on after %j', async (text, said) => {
    const { chat, result, choices } = await asked([hit('Refunds', 0.4, true), hit('Delivery', 0.35, true)]);
    expect([result.texts.join(), choices(result).labels]).toEqual([
      expect.stringContaining('not sure'),
      ['Refunds', 'Delivery', 'None of these'],
    ]);
    expect(await chat.say(text)).toEqual([said, 'Ask.']);
  });
});
