import { PLATFORMS } from '@wakil/messengers';
import { readPress } from '@wakil/messengers/render';
import { LANGUAGES } from '@wakil/phrases';
import fc from 'fast-check';
import { anyCard, anyOptions, anyReplies } from './any-reply';
import { lineMessage, shownOnLine } from './line-messages';
import { shownOnWhatsApp, whatsAppMessage } from './whatsapp-messages';

const RUNS = { seed: 24, numRuns: 120, endOnFailure: true };
const lettersOf = (text: string) => text.replace(/[^a-zA-Z\d\p{Script=Han}]/gu, '');

const card = {
  runId: 'r1',
  name: 'Refund',
  status: 'waiting',
  waitingFor: 'confirmation',
  interruptId: 'r1.2',
  isWrite: true,
  lines: [{ label: 'order_id', value: 'A-1' }],
  confirmation: {
    title: 'Refund this?',
    confirmLabel: 'Yes',
    cancelLabel: 'No',
    warning: 'Sent before.',
    note: 'Changed.',
  },
};
const choices = (...labels: string[]) => ({
  kind: 'choices',
  options: labels.map((label, at) => ({ label, key: `k${at}` })),
});

describe.each([
  ['line', lineMessage, shownOnLine],
  ['whatsapp', whatsAppMessage, shownOnWhatsApp],
])('%s', (type, rule, show) => {
  const shown = (...replies) => PLATFORMS[type].render(replies, 'en').map(show);
  const textOf = (...replies) =>
    shown(...replies)
      .map(({ text }) => text)
      .join('\n');
  const buttonsOf = (...replies) => shown(...replies).flatMap(({ buttons }) => buttons);
  const pressesOf = (...replies) =>
    buttonsOf(...replies).map(({ label, data }) => [label, readPress(data).answer]);

  test('whatever is rendered is within the limits', () =>
    fc.assert(
      fc.property(anyReplies, fc.constantFrom(...LANGUAGES), (replies, language) => {
        expect(
          PLATFORMS[type].render(replies, language).flatMap((message) => rule(message, 'message')),
        ).toEqual([]);
      }),
      RUNS,
    ));

  test('every choice has a button that differs from the others, and its label can be read whole', () =>
    fc.assert(
      fc.property(anyOptions, (options) => {
        const messages = shown({ kind: 'choices', options });
        const buttons = messages.flatMap((message) => message.buttons);
        expect(buttons.map(({ data }) => readPress(data).key).sort()).toEqual(
          options.map(({ key }) => key).sort(),
        );
        expect(new Set(buttons.map(({ label, detail }) => `${label}|${detail}`)).size).toBe(options.length);
        const all = lettersOf(
          [
            ...messages.map(({ text }) => text),
            ...buttons.map(({ label, detail }) => `${label} ${detail}`),
          ].join(),
        );
        expect(options.filter(({ label }) => !all.includes(lettersOf(label)))).toEqual([]);
      }),
      RUNS,
    ));

  test('all that a confirmation says comes before its buttons, and none of it is cut', () =>
    fc.assert(
      fc.property(anyCard, ({ lines, confirmation }) => {
        const messages = shown({ kind: 'card', card: { ...card, lines, confirmation } });
        const { buttons } = messages.at(-1);
        expect(buttons.map(({ data }) => readPress(data).answer)).toEqual(['yes', 'no']);
        const all = lettersOf(
          [...messages.map(({ text }) => text), ...buttons.map(({ label }) => label)].join(),
        );
        const said = [...Object.values(confirmation), ...lines.map(({ value }) => value)];
        expect(said.filter((text = '') => !all.includes(lettersOf(text)))).toEqual([]);
      }),
      RUNS,
    ));

  test('a question and its buttons are one message', () => {
    expect(shown({ kind: 'text', markdown: 'Which **one**?' }, choices('Red', 'Blue'))).toMatchObject([
      { text: 'Which one?', buttons: [{ label: 'Red' }, { label: 'Blue' }] },
    ]);
  });

  test('a link in a question can be tapped', () => {
    const messages = shown(
      { kind: 'text', markdown: 'Read [the terms](https://shop.example/a_b_). Agreed?' },
      choices('Yes'),
    );
    expect(messages[0].links).toEqual(['https://shop.example/a_b_']);
  });

  test('lists, tables and escaped values stay readable', () => {
    const markdown =
      '# Sizes\n\n| Size | Price |\n|-|-|\n| S | 10 |\n| M | 12 |\n\n3. one\n   - inner\n4. a\\_b\\_c \\[x\\]\\(y\\)';
    expect(textOf({ kind: 'text', markdown })).toBe(
      'Sizes\n\nSize: S\nPrice: 10\n\nSize: M\nPrice: 12\n\n3. one\n   • inner\n4. a_b_c [x](y)',
    );
  });

  test('long text is split between sentences, and never inside a character', () => {
    const pieces = (text: string) => shown({ kind: 'text', markdown: text }).map((message) => message.text);
    for (const unit of ['これは文です。', '👨‍👩‍👧‍👦']) {
      const split = pieces(unit.repeat(1500));
      expect(split.length).toBeGreaterThan(1);
      expect(split.map((piece) => piece.replaceAll(unit, '')).join('')).toBe('');
      expect(split.join('')).toBe(unit.repeat(1500));
    }
  });

  test("an operator's message is marked as a person's", () => {
    expect(textOf({ kind: 'text', markdown: 'Hello', byOperator: true })).toBe('👤 Support team\nHello');
  });

  test('a confirmation has its rows, its note, its warning, a yes and a no', () => {
    expect(textOf({ kind: 'card', card })).toMatch(
      /^Refund this\?\s+Order id: A-1\s+Changed\.\s+⚠️ Sent before\.$/,
    );
    expect(pressesOf({ kind: 'card', card })).toEqual([
      ['Yes', 'yes'],
      ['No', 'no'],
    ]);
  });

  test.each([
    [{ waitingFor: 'approval' }, 'Waiting for approval', [['Cancel', 'cancel']]],
    [{ waitingFor: 'result' }, 'In progress', []],
    [{ status: 'completed' }, 'Reference r1', []],
    [{ status: 'cancelled' }, 'Cancelled', []],
    [{ status: 'error' }, 'Failed', []],
    [{ status: 'timeout' }, 'Timed out', []],
    [{ status: 'timeout', outcomeUnknown: true }, 'This may have gone through', []],
  ])('a card that is %j says "%s"', (state, words, presses) => {
    const reply = { kind: 'card', card: { ...card, ...state } };
    expect(textOf(reply)).toContain(words);
    expect(pressesOf(reply)).toEqual(presses);
  });

  test('a login has its link, speaks of the code, and can be cancelled', () => {
    const reply = { kind: 'card', card: { ...card, waitingFor: 'login' }, link: 'http://127.0.0.1:1/link#t' };
    expect(shown(reply)[0]).toMatchObject({
      text: expect.stringContaining('Send that code here'),
      links: [reply.link],
    });
    expect(pressesOf(reply)).toEqual([['Cancel', 'cancel']]);
  });

  test('only a picture that the platform can show is sent', () => {
    const images = ['https://a.example/1.jpg', 'http://a.example/2.jpg', 'https://a.example/3.webp'];
    const options = images.map((image, at) => ({
      label: `Shoe ${at}`,
      key: `k${at}`,
      item: { label: `Shoe ${at}`, image, price: 'Rp 5', button: 'Buy' },
    }));
    expect(shown({ kind: 'choices', options }).flatMap(({ pictures }) => pictures)).toEqual([images[0]]);
  });
});

test.each([
  ['**bold** *italic* ~~gone~~ `a*b*`', '*bold* _italic_ ~gone~ `a*b*`'],
  ['**a *b* c**', '*a* *_b_* *c*'],
  ['これは**太字**です', 'これは太字です'],
  ['\\~100\\~ and \\*x\\*', '∼100∼ and ∗x∗'],
  ['Dial \\*123\\# or mail a\\_b\\_c@x.example', 'Dial *123# or mail a_b_c@x.example'],
])('WhatsApp gets %j as %j', (markdown, body) => {
  expect(PLATFORMS.whatsapp.render([{ kind: 'text', markdown }], 'en')).toEqual([
    { type: 'text', text: { body, preview_url: false } },
  ]);
});
