// Replies of every kind, with texts and counts on both sides of the platforms' limits.
import fc from 'fast-check';
import type { Card } from '@wakil/contracts';
import type { Reply } from '@wakil/messengers';

const PIECES = [
  ...[
    'order',
    'Pengembalian dana',
    '返品の手続き',
    '。',
    '𠮷',
    '👨‍👩‍👧‍👦',
    '🇮🇩',
    'e\u0301',
    '\ud83d',
    '\0',
    '"',
    '\\',
    '&amp;',
    '<b>',
  ],
  ...[
    ' ',
    ' ',
    '\n',
    '\n\n',
    '\t',
    '**',
    '*',
    '_',
    '~~',
    '`',
    '```\n',
    '\n- ',
    '\n1. ',
    '\n> ',
    '\n# ',
    '\n|a|b|\n|-|-|\n|1|2|\n',
  ],
  ...['[shop](https://shop.example/a_b)', 'https://shop.example/?q=1', '![x](https://shop.example/x.png)'],
];

const short = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join(''));
const repeated = (maxLength: number) =>
  fc.tuple(short, fc.integer({ min: 1, max: maxLength })).map(([text, length]) => ''.padEnd(length, text));
export const anyText = fc.oneof(
  { arbitrary: short, weight: 8 },
  { arbitrary: repeated(90), weight: 4 },
  { arbitrary: repeated(1500), weight: 2 },
  { arbitrary: repeated(12_000), weight: 1 },
);

const optional = <Value>(arbitrary: fc.Arbitrary<Value>) => fc.option(arbitrary, { nil: undefined });
const link = fc.constantFrom(
  'https://wakil.example/link#a.b-c_d',
  'http://127.0.0.1:4000/link?t=1',
  `https://wakil.example/${'t'.repeat(1200)}`,
);
const address = fc.oneof(
  link,
  fc.constantFrom(
    'https://shop.example/a.png',
    'https://shop.example/靴 [1]|%.jpg#a#b',
    'https://shop.example/a.webp',
    'tel:1',
    '/a',
  ),
);

const item = fc.record({
  text: optional(anyText),
  price: optional(short),
  image: optional(address),
  url: optional(address),
  button: anyText,
});

const optionsOf = (label: fc.Arbitrary<string>, maxLength: number) =>
  fc
    .array(fc.record({ label, item: fc.option(item, { nil: undefined, freq: 2 }) }), {
      maxLength,
      size: 'max',
    })
    .map((options) =>
      options.map(({ label, item }, at) => ({ label, key: `key-${at}`, item: item && { ...item, label } })),
    );

const RUN_ID = '0194f3a2-7c1e-7b55-9d0a-3f6c2e8b1a47';
const STATES: Partial<Card>[] = [
  ...(['confirmation', 'confirmation', 'login', 'context', 'approval', 'result'] as const).map(
    (waitingFor) => ({
      status: 'waiting' as const,
      waitingFor,
      interruptId: `${RUN_ID}.3`,
    }),
  ),
  ...(['completed', 'cancelled', 'error', 'timeout'] as const).map((status) => ({ status })),
  { status: 'timeout', outcomeUnknown: true },
  { status: 'completed', accepted: true },
  { status: 'error', errorCode: 'approval_rejected' },
];

export const anyCard: fc.Arbitrary<Card> = fc
  .record({
    state: fc.constantFrom(...STATES),
    name: anyText,
    isWrite: fc.boolean(),
    lines: fc.array(fc.record({ label: short, value: anyText }), { maxLength: 20, size: 'max' }),
    confirmation: fc.record({
      title: anyText,
      confirmLabel: anyText,
      cancelLabel: anyText,
      warning: optional(anyText),
      note: optional(anyText),
    }),
  })
  .map(({ state, ...card }) => ({ runId: RUN_ID, status: 'waiting', ...card, ...state }));

export const anyOptions = fc.oneof(optionsOf(short, 4), optionsOf(anyText, 30));

export const anyReplies: fc.Arbitrary<Reply[]> = fc.array(
  fc.oneof(
    fc.record({ kind: fc.constant('text'), markdown: anyText, byOperator: fc.boolean() }),
    fc.record({ kind: fc.constant('choices'), options: anyOptions }),
    fc.record({ kind: fc.constant('card'), card: anyCard, link: optional(link) }),
    fc.record({ kind: fc.constant('secretLink'), link }),
    fc.record({
      kind: fc.constant('references'),
      items: fc.array(fc.record({ kind: fc.constant('record'), title: anyText, url: optional(address) }), {
        maxLength: 4,
      }),
    }),
  ),
  { minLength: 1, maxLength: 4 },
);
