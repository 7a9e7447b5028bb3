import { ExactNumber } from '@wakil/json';
import { checkArgs, declarationFaults, hideSensitive, withDeclaredNames, withDeclaredShapes } from '../index';

function check(rule: object, value: any) {
  const { values, faults } = checkArgs([{ name: 'x', ...rule } as any], { x: value });
  return { values, faults: faults.map(({ path, message }) => ({ path, message })) };
}
const number = { type: 'number' };

describe('checkArgs', () => {
  it.each([
    [number, '3', 3],
    [number, '３', 3],
    [number, ' －２．５ ', -2.5],
    [{ ...number, min: 0 }, 0, 0],
    [{ type: 'string' }, '0812', '0812'],
    [{ type: 'string' }, 42, '42'],
    [{ type: 'string', max: 2 }, '😀😀', '😀😀'],
    [{ type: 'string', pattern: '^\\d{4}$' }, '0812', '0812'],
    [{ type: 'boolean' }, 'false', false],
    [{ type: 'enum', options: [10, 20] }, '20', 20],
    [{ type: 'enum', options: [1, '1'] }, '1', '1'],
    [{ type: 'array', items: number }, ['1', 2], [1, 2]],
    [{ type: 'object' }, { any: null }, { any: null }],
    [{ ...number, default: 5 }, null, 5],
    [{ ...number, default: 5 }, '', 5],
    [number, '1,500,000', 1500000],
    [number, '１，５００，０００', 1500000],
    [number, '1 500 000', 1500000],
    [{ type: 'boolean' }, 'True', true],
    [{ type: 'enum', options: ['S', 'XL'] }, 'ｘｌ', 'XL'],
    [{ type: 'enum', options: ['m', 'M'] }, 'Ｍ', 'M'],
    [{ type: 'enum', options: ['None', 'All'] }, 'None', 'None'],
    [{ type: 'string', pattern: '^\\d{3}-\\d{4}$' }, '１００ー０００１', '100-0001'],
    [{ type: 'string' }, '１００ー０００１', '１００ー０００１'],
    [{ type: 'string' }, '', ''],
    [{ type: 'array' }, [], []],
  ])('reads %j given %j', (rule, given, x) => {
    expect(check(rule, given)).toEqual({ values: { x }, faults: [] });
  });

  it.each([
    ...['1,000', '1.000', '1,5'].map((text) => [number, text, /ambiguous/]),
    ...['3²', '0x10', '0812', '1e3', '5 kg', '$5', true, [3]].map((v) => [number, v, /must be a number/]),
    [{ ...number, integer: true }, 1.5, /whole/],
    [{ ...number, max: 9 }, '10', /at most 9/],
    [{ type: 'string' }, 1.5, /must be a string/],
    [{ type: 'string' }, '\ud83d', /surrogate/],
    [{ type: 'string', pattern: '^(a+)+$' }, `${'a'.repeat(5000)}!`, /pattern/],
    [{ type: 'string', pattern: '^\\d+$' }, '12\n', /pattern/],
    [{ type: 'boolean' }, 'yes', /true or false/],
    [{ type: 'enum', options: ['S', 'XL'] }, 'M', /one of: "S", "XL"/],
    [{ type: 'array' }, 'S', /list/],
    [{ ...number, required: true }, '', /must be a number/],
    [{ type: 'array', min: 1, required: true }, [], /at least 1 item/],
    [{ type: 'string', required: true }, null, /required/],
  ] as any[])('refuses case %#', (rule, given, message) => {
    expect(check(rule, given).faults).toEqual([{ path: 'args.x', message: expect.stringMatching(message) }]);
  });

  it.each([
    ...['', ' ', 'null', 'None', 'undefined', [], {}].map((blank) => [number, blank]),
    [{ type: 'boolean' }, ''],
    [{ type: 'enum', options: ['S'] }, ''],
    [{ type: 'string', pattern: '^\\d+$' }, ''],
    [{ type: 'array', min: 1 }, []],
    [{ type: 'array', items: number }, [null]],
    [{ type: 'object' }, ''],
    [{ type: 'object', properties: [{ name: 'a', ...number, required: true }] }, { a: null }],
  ] as any[])('leaves out an optional %j given %j', (rule, given) => {
    expect(check(rule, given)).toEqual({ values: {}, faults: [] });
  });

  it.each([
    ['1.500', 1.5, 1500],
    ['1,500', 1500, 1.5],
    ['2.50', 2.5, 2.5],
    ['1.500.000', 1500000, 1500000],
    ['50.000', null, 50000],
    ['106.827', 106.827, null],
  ])('reads %j as %j in English and %j in Indonesian', (x, ...expected) => {
    const read = (language) => checkArgs([{ name: 'x', type: 'number' }], { x }, language).values.x;
    expect(['en', 'id'].map(read)).toEqual(expected);
  });

  it('takes ids in their plain forms, unless they are written in Japanese', () => {
    const declared: any = [{ name: 'order_ids', type: 'array', items: { type: 'string' } }];
    const { values } = checkArgs(declared, { order_ids: ['Ａ－１００１', '東京ー１'] });
    expect(values.order_ids).toEqual(['A-1001', '東京ー１']);
  });

  it('keeps every digit of a long number', () => {
    const id = '9123456789012345677';
    expect(String(check({ ...number, integer: true }, id).values.x)).toBe(id);
    expect(check({ type: 'string' }, new ExactNumber(id)).values.x).toBe(id);
  });

  it('names each nested fault and unknown argument', () => {
    const items = { type: 'object', properties: [{ name: 'qty', type: 'number', required: true }] };
    const declared: any = [
      { name: 'lines', type: 'array', items },
      { name: 'constructor', type: 'string' },
    ];
    const { faults } = checkArgs(declared, { lines: [{ qty: 1 }, { qyt: 2 }], user_id: 7 });
    expect(faults.map(({ path }) => path)).toEqual([
      'args.lines[1].qty',
      'args.lines[1].qyt',
      'args.user_id',
    ]);
  });
});

describe.each([withDeclaredShapes, withDeclaredNames])('%p', (shape) => {
  const line = { type: 'object', properties: [{ name: 'sizes', type: 'array' }] };
  const list = { type: 'array', items: line };
  it.each([
    [line, ' {"sizes": ["S"]}', { sizes: ['S'] }],
    [line, { sizes: 'S' }, { sizes: ['S'] }],
    [list, '[{"sizes": "[1]"}]', [{ sizes: [1] }]],
    [list, ['{"sizes": []}'], [{ sizes: [] }]],
    [list, { sizes: 0 }, [{ sizes: [0] }]],
  ])('gives its shape to case %#', (rule, x, shaped) => {
    expect(shape([{ name: 'x', ...rule } as any], { x })).toEqual({ x: shaped });
  });

  it.each([
    ['string', '{"a": 1}'],
    ['object', '{"a": '],
    ...['S, M', "['S']", '', 'null', null].map((x) => ['array', x]),
  ] as any[])('leaves as it is, for the type %s, %j', (type, x) => {
    expect(shape([{ name: 'x', type }], { x })).toEqual({ x });
  });
});

it('finds every fault of a declaration', () => {
  const faults = declarationFaults([
    { name: 'a', type: 'enum' },
    { name: 'a', type: 'number', min: 2, max: 1, pattern: 'x' },
    { name: 'c', type: 'array', items: { type: 'string', pattern: '(?=x)' } },
    { name: 'd', type: 'number', default: 'many' },
  ]);
  expect(faults.map(({ path }) => path)).toEqual([
    'args[0].options',
    'args[1].pattern',
    'args[1].min',
    'args[1].name',
    'args[2].items.pattern',
    'args[3].default',
  ]);
});

it('hides sensitive arguments at any depth', () => {
  const pin = { name: 'pin', type: 'number', sensitive: true };
  const declared: any = [pin, { name: 'cards', type: 'array', items: { type: 'object', properties: [pin] } }];
  const values = { pin: 1234, user: 'ani', cards: [{ pin: 5678, label: 'main' }] };
  expect(hideSensitive(declared, values)).toEqual({
    pin: '***',
    user: 'ani',
    cards: [{ pin: '***', label: 'main' }],
  });
  expect(values.cards[0].pin).toBe(5678);
});
